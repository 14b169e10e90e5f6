import { ACE, type Card, rankOf, suitOf, TWO } from './cards.ts';
import { deck } from './deck.ts';
import { playMove, type Step } from './moves.ts';
import { cellAt, columnOf, GAP, type Position, rowOf, runLengths } from './position.ts';
import type { Rules } from './ruleWords.ts';

const isAce = (card: Card) => rankOf(card) === ACE;
const aceToGap = (card: Card) => (isAce(card) ? GAP : card);

export function openingPosition(deal: number, rules: Rules): Position {
  const cards = deck(deal, 0);
  const rowSuits = rules.suits === 'aces' ? cards.filter(isAce).map(suitOf) : null;
  return { cells: cards.map(aceToGap), rowSuits, rules, shufflesUsed: 0 };
}

/** Keeps the runs and lays the other cards out again in the given order of all 52. */
export function shuffleWith(position: Position, order: readonly Card[]): Position {
  const { rules, rowSuits } = position;
  const runs = runLengths(position);
  const runSuits = runs.map((length, row) => (length > 0 ? suitOf(position.cells[cellAt(row, 0)]) : null));
  const gapsFollowRuns = rules.gaps === 'after-run';
  const isDropped = (card: Card) => {
    if (isAce(card)) return gapsFollowRuns;
    const row = runSuits.indexOf(suitOf(card));
    return row >= 0 && rankOf(card) - TWO < runs[row];
  };
  const loose = order.filter((card) => !isDropped(card));
  let laid = 0;
  const cells = position.cells.map((card, cell) => {
    const pastRun = columnOf(cell) - runs[rowOf(cell)];
    if (pastRun < 0) return card;
    return gapsFollowRuns && pastRun === 0 ? GAP : aceToGap(loose[laid++]);
  });
  return { cells, rowSuits, rules, shufflesUsed: position.shufflesUsed + 1 };
}

/** Plays a step that is known to be legal, with the deal's own shuffles. */
export const playStep = (position: Position, step: Step, deal: number): Position =>
  step === 'shuffle' ? shuffleWith(position, deck(deal, position.shufflesUsed + 1)) : playMove(position, step);
