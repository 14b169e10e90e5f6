import { ACE, type Card, rankOf, suitOf, TWO } from './cards.ts';
import { deck } from './deck.ts';
import { playMove, type Step } from './moves.ts';
import { type Board, cellsFrom, GAP, type Position, parseBoard, runLengths } from './position.ts';
import { formatRules, hasLaterWords, type Rules } from './ruleWords.ts';
import { cellAt, columnOf, rowOf, shapeOf } from './shape.ts';

/** All that a game needs besides its steps. */
export interface Setup {
  readonly deal: number;
  readonly rules: Rules;
  /** The rows that replace the opening deal, as `formatBoard` writes them. The deal then only seeds the shuffles. */
  readonly board?: readonly string[];
}

/** Leaves out whatever else its argument holds, and a board that is not there. */
export const setupOf = ({ deal, rules, board }: Setup): Setup => (board ? { deal, rules, board } : { deal, rules });

/** Fingerprints start from this text, so it may never change. */
export const setupText = ({ deal, rules, board = [] }: Setup): string =>
  [`${deal} ${formatRules(rules)}`, ...board].join(' | ');

export const sameSetup = (a: Setup, b: Setup): boolean => setupText(a) === setupText(b);

/** The lowest version of the stored and shared forms that can hold a game. An older app opens only version 1. */
export const versionOf = ({ rules, board }: Omit<Setup, 'deal'>): 1 | 2 => (board || hasLaterWords(rules) ? 2 : 1);

const isAce = (card: Card) => rankOf(card) === ACE;
const aceToGap = (card: Card) => (isAce(card) ? GAP : card);

/** Deals cards into the cells that `kept` leaves open. */
function layOut(rules: Rules, cards: readonly Card[], kept: (cell: number) => Card | undefined): Card[] {
  const shape = shapeOf(rules);
  const inPlay = cards.filter((card) => rankOf(card) <= shape.top);
  let laid = 0;
  return cellsFrom(shape, (cell) => kept(cell) ?? aceToGap(inPlay[laid++]));
}

export function openingPosition(deal: number, rules: Rules): Position {
  const cards = deck(deal, 0);
  const rowSuits = rules.suits === 'aces' ? cards.filter(isAce).map(suitOf) : null;
  const gapsLead = rules.opening === 'left';
  const dealt = cards.filter((card) => !(gapsLead && isAce(card)));
  const cells = layOut(rules, dealt, (cell) => (gapsLead && columnOf(cell) === 0 ? GAP : undefined));
  return { cells, rowSuits, rules, shufflesUsed: 0 };
}

/** The first position of a game whose setup has been checked. */
export const startOf = ({ deal, rules, board }: Setup): Position =>
  board ? { rules, shufflesUsed: 0, ...(parseBoard(board, rules) as Board) } : openingPosition(deal, rules);

/** Keeps the runs and lays the other cards out again in the given order of the whole deck. */
export function shuffleWith(position: Position, order: readonly Card[]): Position {
  const { rules, rowSuits } = position;
  const runs = runLengths(position);
  const runSuits = runs.map((length, row) => (length > 0 ? suitOf(position.cells[cellAt(row, 0)]) : null));
  const gapColumn = (row: number) => (rules.gaps === 'end' ? shapeOf(rules).columns - 1 : runs[row]);
  const placesGaps = rules.gaps !== 'random';
  const isDropped = (card: Card) => {
    if (isAce(card)) return placesGaps;
    const row = runSuits.indexOf(suitOf(card));
    return row >= 0 && rankOf(card) - TWO < runs[row];
  };
  const loose = order.filter((card) => !isDropped(card));
  const cells = layOut(rules, loose, (cell) => {
    if (columnOf(cell) < runs[rowOf(cell)]) return position.cells[cell];
    return placesGaps && columnOf(cell) === gapColumn(rowOf(cell)) ? GAP : undefined;
  });
  return { cells, rowSuits, rules, shufflesUsed: position.shufflesUsed + 1 };
}

/** Plays a step that is known to be legal, with the deal's own shuffles. */
export const playStep = (position: Position, step: Step, deal: number): Position =>
  step === 'shuffle' ? shuffleWith(position, deck(deal, position.shufflesUsed + 1)) : playMove(position, step);
