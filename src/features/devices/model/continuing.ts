import { foldChecked, type Game, phaseIn, summarize } from '../../../game/index.ts';
import { type HelpTimes, helpNotes } from '../../../library/help.ts';
import { familyId } from '../../../library/identity.ts';
import type { Owners } from '../../../play/choosing.ts';
import { isOver } from '../../../rules/index.ts';
import { makeContinueFragment } from '../../../share/index.ts';

/** `ahead`: this device had played on from the link. `parted`: it had played on another way, and both are kept. */
export type Standing = 'same' | 'ahead' | 'parted';

/** Puts the game of a continue link on the table. Opening one twice does nothing more. It rejects if storage fails. */
export async function continueGame(
  { table, library }: Owners,
  games: readonly Game[],
  elapsed: number,
): Promise<Standing> {
  const [sent] = games;
  const isKnown = (await library.listing.refresh()).some(
    ({ id, origin, outcome }) => familyId(id) === familyId(sent.id) && origin !== 'shared' && outcome !== 'untouched',
  );
  const { added } = await library.merge([sent]);
  await library.merge(games.slice(1));
  const game = await library.successorOf(sent.id, sent);
  if (!game || !(await table.resume(game.id))) throw new Error('The game was stored, and could not be read back');
  if (game.events.length > sent.events.length) return 'ahead';
  if (!isOver(phaseIn(game))) table.advanceClockTo(elapsed);
  return isKnown && added > 0 ? 'parted' : 'same';
}

/** Help that the player had at this deal in other games travels along, as it marks this one too. */
export function continueFragment(game: Game, elapsed: number, { hinted, assisted }: HelpTimes = {}): string {
  const own = summarize(game).helpedAt;
  const lacking = {
    hinted: hinted === own.hinted ? undefined : hinted,
    assisted: assisted === own.assisted ? undefined : assisted,
  };
  const notes = helpNotes(game, lacking).map((note) => makeContinueFragment(foldChecked(note), 0));
  return [makeContinueFragment(game, elapsed), ...notes].join('&');
}
