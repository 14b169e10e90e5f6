import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { countedGames } from '../../library/counting.ts';
import { lineKey } from '../../library/reviewStore.ts';
import { isVisible } from '../../platform/device.ts';
import { shortDate } from '../../text/dates.ts';
import { number, sentences } from '../../text/format.ts';
import { useObserved } from '../../ui/context.ts';
import { Actions, LinkButton } from '../../ui/kit/buttons.tsx';
import { useListing } from '../../ui/library/storageStates.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { useReviewQueue } from '../review/useReviewQueue.ts';
import { dueOf, type QueuedMistake } from './model/mistakes.ts';
import type { Puzzles } from './model/puzzles.ts';
import { MISTAKES_HREF } from './series.ts';

/** A review takes seconds, and older mistakes may have been outgrown. */
const RECENT_GAMES = 10;

export function noneDueText([first]: readonly QueuedMistake[]): string {
  if (!first) return t`When the coach finds a mistake in one of your games, you can practise it here.`;
  if (!Number.isFinite(first.dueAt)) return t`You have learned every mistake that was found.`;
  const date = shortDate(first.dueAt);
  return t`Nothing is left for today. The next one comes back on ${date}.`;
}

/** Games are reviewed as they end, which leaves out those that a backup brought or an earlier release played. */
function Search({ reviews }: { reviews: Reviews }) {
  const { queue, failed, scores, hasScores } = useObserved(reviews);
  const [wasAsked, setAsked] = useState(false);
  const recent = countedGames(useListing().listing?.games ?? []).slice(-RECENT_GAMES);
  // Another tab may have reviewed a game while this one was hidden.
  const isShown = useObserved(isVisible);
  useEffect(() => {
    if (isShown) void reviews.load();
  }, [reviews, isShown]);
  const waiting = hasScores ? recent.filter((game) => !scores.has(lineKey(game))) : [];
  const unreviewed = waiting.length;
  const waitingText =
    unreviewed > 0 &&
    plural(unreviewed, {
      one: '# of your latest games has not been looked through.',
      other: '# of your latest games have not been looked through.',
    });
  const enqueue = useReviewQueue(reviews);
  function search() {
    setAsked(true);
    enqueue(waiting.map(({ id }) => id).reverse());
  }
  function stop() {
    setAsked(false);
    reviews.stop();
  }
  const outcome = failed ? t`The coach could not run.` : t`Your latest games have been looked through.`;
  const isIdle = queue.length === 0;
  return (
    <>
      {(unreviewed > 0 || !isIdle) && (
        <Actions
          isPlain
          actions={[isIdle ? { label: t`Look through my latest games`, run: search } : { label: t`Stop`, run: stop }]}
        />
      )}
      <p className="note" role="status">
        {isIdle ? (wasAsked ? outcome : waitingText) : plural(queue.length, { other: 'Reviewing, # to go…' })}
      </p>
    </>
  );
}

export function Mistakes({ puzzles, reviews }: { puzzles: Puzzles; reviews: Reviews }) {
  const { mistakes, dropped } = useObserved(puzzles);
  function bringBack() {
    for (const puzzle of dropped) puzzles.bringBackMistake(puzzle);
  }
  const due = dueOf(mistakes, Date.now()).length;
  const learned = number(mistakes.filter(({ dueAt }) => !Number.isFinite(dueAt)).length);
  return (
    <section className="panel">
      <h2>{t`My mistakes`}</h2>
      <p>
        {due > 0
          ? plural(due, {
              one: '# costly move from your games is waiting.',
              other: '# costly moves from your games are waiting.',
            })
          : noneDueText(mistakes)}
      </p>
      {mistakes.length > 0 && (
        <p className="note">
          {sentences(
            t`Each comes back after longer and longer breaks, until you get it right three times in a row.`,
            t`Deleting a game removes its mistakes.`,
            plural(mistakes.length, { other: `${learned} of # learned.` }),
          )}
        </p>
      )}
      {due > 0 && <LinkButton label={t`Practise my mistakes`} isPrimary href={MISTAKES_HREF} />}
      {dropped.length > 0 && <Actions isPlain actions={[{ label: t`Bring back removed mistakes`, run: bringBack }]} />}
      <Search reviews={reviews} />
    </section>
  );
}
