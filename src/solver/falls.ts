import { type Answer, type Move, type Position, shufflesLeft } from '../rules/index.ts';
import type { Analyst } from './analyst.ts';
import { isBetter, isNotablyBetter, isSureFall, leadingTo, merged, startingWith } from './answers.ts';
import type { Work } from './work.ts';

// Within a round the best chance can only fall. Where it is the same at two positions it is the same between them,
// so halving finds each fall with few searches.

/** A position of the round that has an answer of its own. */
export interface Probe {
  readonly index: number;
  answer: Answer;
  searchedTwice?: boolean;
}

/** Between two positions that the search cannot settle, no more than this many steps go without a search. */
const LONGEST_UNSEARCHED = 8;
/** With no shuffle left, a win that is overlooked was the game. */
const LONGEST_UNSEARCHED_AT_LAST = 4;

/** Whether `before` speaks for all the positions up to `after`. */
export const isLevel = (before: Answer, after: Answer): boolean => before.settled && !isBetter(before, after);

/** A fall between two unfinished searches may be their own, and is not laid on a move. */
export const isBlamed = (before: Answer, after: Answer): boolean =>
  (before.settled || after.settled) && isNotablyBetter(before, after);

/** The furthest position that a settled answer still holds for, since the moves played could all start its line. */
function carriedOn(start: Probe, positions: readonly Position[], moves: readonly Move[], limit: number): Probe {
  let { index, answer } = start;
  for (; index < limit && answer.settled; index++) {
    const carried = startingWith(positions[index], answer, moves[index]);
    if (!carried) break;
    answer = { ...carried, line: carried.line.slice(1) };
  }
  return { index, answer };
}

/** Searches a round's positions, from the last to the first, until each fall lies between two neighbours. */
export function* probing(positions: readonly Position[], moves: readonly Move[], analyst: Analyst): Work<Probe[]> {
  function* probe(index: number): Work<Probe> {
    return { index, answer: yield* analyst.assess(positions[index], index === 0 ? 'start' : 'usual') };
  }
  const last = yield* probe(moves.length);
  if (moves.length === 0) return [last];
  if (last.answer.verdict === 'win') return [{ index: 0, answer: leadingTo(moves, last.answer) }, last];

  const longestUnsearched = shufflesLeft(positions[0]) > 0 ? LONGEST_UNSEARCHED : LONGEST_UNSEARCHED_AT_LAST;
  const waiting = [yield* probe(0), last];
  const done: Probe[] = [];
  function improve(known: Probe, answer: Answer) {
    known.answer = merged(known.answer, answer);
    // The stretch after it may now hold a fall.
    waiting.push(...done.splice(-1));
  }

  while (waiting.length > 1) {
    const [before, after] = waiting.slice(-2);
    const [from, to] = [before.answer, after.answer];
    const isMurky = !from.settled && !to.settled;
    const isOpen = to.verdict !== 'win' && !isLevel(from, to);
    const carried = isOpen ? carriedOn(before, positions, moves, after.index) : before;
    if (carried.index === after.index) improve(after, carried.answer);
    else if (carried.index > before.index) waiting.splice(-1, 0, carried);
    else if (isOpen && after.index - before.index > (isMurky ? longestUnsearched : 1)) {
      waiting.splice(-1, 0, yield* probe((before.index + after.index) >> 1));
    } else if (isBlamed(from, to) && !isSureFall(from, to) && !after.searchedTwice) {
      after.searchedTwice = true;
      improve(after, yield* analyst.assess(positions[after.index], 'second'));
    } else {
      // The moves that were played were there to be seen, so a position is worth at least what they led to.
      before.answer = merged(from, leadingTo(moves.slice(before.index, after.index), to));
      done.push(...waiting.splice(-1));
    }
  }
  return [...waiting, ...done.reverse()];
}
