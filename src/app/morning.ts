import { isLesson, LESSON } from '../features/lesson/model/deals.ts';
import { isInPlay, isTouched, lastEvent } from '../game/index.ts';
import { gameInProgress } from '../library/counting.ts';
import type { Owners } from '../play/choosing.ts';
import { listingOrNone } from '../play/knownListing.ts';
import { dailyDeal, PRESETS } from '../rules/index.ts';

/** An earlier day's result or untouched deal gives way to the game in progress, or else to today's deal. */
export async function turnToToday({ table, library }: Owners, today: number): Promise<void> {
  const left = table.current();
  const isInProgress = isTouched(left) && isInPlay(left) && !isLesson(left);
  if (isInProgress || dailyDeal(new Date(lastEvent(left).at)) >= today) return;
  const games = (await listingOrNone(library))?.games.filter(({ deal }) => deal !== LESSON.deal) ?? [];
  // A newcomer goes on with the lesson, and anyone else with their own games.
  if (isLesson(left) && isInPlay(left) && games.length === 0) return;
  const begun = gameInProgress(games);
  // Today's deal may have been played in another tab, or on another device.
  const wanted =
    begun && !begun.endedAt ? begun : games.find((one) => one.isDaily && one.isAttempt && one.deal === today);
  if (table.current() !== left || (wanted && (await table.resume(wanted.id).catch(() => false)))) return;
  table.open({ deal: today, rules: PRESETS.gaps });
}
