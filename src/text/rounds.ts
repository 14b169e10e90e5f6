import { t } from '@lingui/core/macro';
import {
  cellAt,
  endOf,
  type Position,
  ROWS,
  type RoundReport,
  rankOf,
  runLengths,
  SUITS,
  type Suit,
  shapeOf,
  suitOf,
} from '../rules/index.ts';
import { chanceText } from './chances.ts';
import { number, sentences } from './format.ts';

// How a round ended, in words. `positions` are those of the whole game.

/** A suit that is this many ranks above another is far ahead of it. */
const FAR_AHEAD = 5;

export function roundName(place: number): string {
  const shuffle = number(place);
  return place === 0 ? t`Before the first shuffle` : t`After shuffle ${shuffle}`;
}

export const estimateText = (chance: number): string => chanceText({ chance, proven: false });

export const coachEndOf = ({ first, coachLine }: RoundReport, positions: readonly Position[]): Position =>
  endOf(positions[first], coachLine);

export const suitName = (suit: Suit): string => [t`clubs`, t`diamonds`, t`hearts`, t`spades`][suit];

/** The rank that each suit's run has reached, or 0 where it has none. */
function ranksOf(end: Position): number[] {
  const lengths = runLengths(end);
  const tops = ROWS.flatMap((row) => (lengths[row] > 0 ? [end.cells[cellAt(row, lengths[row] - 1)]] : []));
  return SUITS.map((suit) => tops.filter((card) => suitOf(card) === suit).map(rankOf)[0] ?? 0);
}

function unevenText(end: Position, coachEnd: Position): string {
  const [ranks, coachRanks] = [ranksOf(end), ranksOf(coachEnd)];
  const [lowest, highest] = [Math.min(...ranks), Math.max(...ranks)];
  const top = shapeOf(end.rules).fullRun + 1;
  const finishedIn = (all: number[]) => all.filter((one) => one === top).length;
  const hasFinishedMore = finishedIn(ranks) > finishedIn(coachRanks);
  // Of the long suits and of the shortest, those that the coach treats most differently are named.
  const byLead = [...SUITS].sort((a, b) => ranks[b] - coachRanks[b] - (ranks[a] - coachRanks[a]));
  const long = byLead.filter((suit) => ranks[suit] >= (hasFinishedMore ? top : Math.min(highest, lowest + FAR_AHEAD)));
  const short = byLead.filter((suit) => ranks[suit] === lowest);
  const [ahead, behind, rank] = [suitName(long[0]), suitName(short[short.length - 1]), number(lowest)];
  const isStarted = lowest > 0;
  if (hasFinishedMore) {
    return sentences(
      isStarted
        ? t`You finished ${ahead} and left ${behind} at ${rank}.`
        : t`You finished ${ahead} and had not started ${behind}.`,
      t`A finished run takes its gap out of play.`,
    );
  }
  return sentences(
    isStarted
      ? t`You were far ahead in ${ahead} and left ${behind} at ${rank}.`
      : t`You were far ahead in ${ahead} and had not started ${behind}.`,
    t`Level runs win more often.`,
  );
}

/** What the coach's ending had that the player's lacked. It is empty if the two left much the same chance. */
export function shortfallText(round: RoundReport, positions: readonly Position[]): string {
  const { shortfall, last, par, reached, chance, coachChance } = round;
  const [count, own, coach] = [number(par - reached), estimateText(chance), estimateText(coachChance)];
  if (shortfall === 'uneven') return unevenText(positions[last], coachEndOf(round, positions));
  if (shortfall === 'runs')
    return t`Your runs left about ${own} to win. The coach’s left ${coach}, with no more cards.`;
  return shortfall ? t`The coach would have placed ${count} more.` : '';
}
