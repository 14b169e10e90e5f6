import { type GameNode, isTouched } from '../../../game/index.ts';
import { gameSetAside, isPlayed } from '../../../library/counting.ts';
import { type Owners, playDeal } from '../../../play/choosing.ts';
import { randomDeal } from '../../../play/dealing.ts';
import { listingOrNone } from '../../../play/knownListing.ts';
import {
  type Cell,
  finishingLine,
  type GapNeed,
  gapCells,
  gapNeed,
  legalMoves,
  type Move,
  phaseOf,
  rankOf,
  runExtension,
  TWO,
} from '../../../rules/index.ts';
import { FIRST_FULL_GAME, LESSON } from './deals.ts';

export type Topic =
  | { readonly name: 'follow' | 'two'; readonly move: Move }
  | { readonly name: 'dead' | 'waiting'; readonly gaps: readonly Cell[] }
  | { readonly name: 'run' | 'go-on' | 'shuffle' };

/** The one rule that this board calls for. It depends on nothing else, so Undo and a reload keep their place. */
export function topicAt({ position, depth }: GameNode): Topic | undefined {
  const phase = phaseOf(position);
  if (phase === 'stuck') return { name: 'shuffle' };
  if (phase !== 'playing' || finishingLine(position)) return undefined;
  const moves = legalMoves(position);
  if (depth === 0) return { name: 'follow', move: runExtension(position) ?? moves[0] };
  const two = moves.find(({ card }) => rankOf(card) === TWO);
  if (two) return { name: 'two', move: two };
  if (depth < 3) return { name: 'run' };
  const gapsAfter = (kind: GapNeed['kind']) => gapCells(position).filter((gap) => gapNeed(position, gap).kind === kind);
  const [dead, waiting] = [gapsAfter('after-top'), gapsAfter('after-gap')];
  if (position.shufflesUsed > 0 || dead.length + waiting.length === 0) return { name: 'go-on' };
  return dead.length > 0 ? { name: 'dead', gaps: dead } : { name: 'waiting', gaps: waiting };
}

/** Goes back to the game that the lesson set aside, or else deals a full one. */
export async function leaveLesson({ table, library }: Owners): Promise<void> {
  const games = (await listingOrNone(library))?.games ?? [];
  const before = gameSetAside(games, LESSON.deal);
  if (before && (await table.resume(before.id).catch(() => false))) return;
  const hasPlayed = games.some((game) => isPlayed(game) && game.deal !== LESSON.deal);
  table.start(hasPlayed ? { ...FIRST_FULL_GAME, deal: randomDeal() } : FIRST_FULL_GAME);
}

/** A lesson that was left unfinished starts again, so that it is not listed once for each look at it. */
export async function startLesson(owners: Owners): Promise<void> {
  await playDeal(owners, LESSON);
  if (isTouched(owners.table.current())) owners.table.play({ type: 'restart' });
}
