import {
  ACE,
  type Board,
  type Card,
  cardOf,
  cellsFrom,
  columnOf,
  fail,
  GAP,
  ok,
  type Result,
  ROWS,
  type Rules,
  rankOf,
  rowOf,
  shapeOf,
  suitOf,
} from '../rules/index.ts';
import type { BoardError, WrongCards } from './imported.ts';
import { parsePlace } from './words.ts';

// Makes a board from the words for its places, or says what is wrong with them.

export const isAce = (card: Card | undefined): boolean => card !== undefined && card !== GAP && rankOf(card) === ACE;

/** Under `suits=aces` a row is written with its Ace in front. */
export const placesInRow = (rules: Rules): number => shapeOf(rules).columns + Number(rules.suits === 'aces');

export const placesOn = (rules: Rules): number => placesInRow(rules) * ROWS.length;

export function wrongCardsIn(places: readonly Card[], rules: Rules): WrongCards {
  const cards = places.filter((card) => card !== GAP);
  return {
    doubled: [...new Set(cards.filter((card, index) => cards.indexOf(card) !== index))],
    missing: shapeOf(rules).cards.filter((card) => !cards.includes(card)),
  };
}

function cardsIn(lines: readonly (readonly string[])[], rules: Rules): Result<Card[], BoardError> {
  const words = lines.flat();
  const cards = words.map(parsePlace);
  const place = cards.indexOf(undefined);
  if (place < 0) return ok(cards as Card[]);
  const word = words[place];
  const isByRows = lines.length === ROWS.length;
  const row = isByRows ? lines.findIndex((line) => line.includes(word)) : Math.floor(place / placesInRow(rules));
  return fail({ code: 'not-a-card', word, row: row < ROWS.length ? row : undefined });
}

/** Four lines are the four rows. Any other number of them is one list that was broken into lines. */
function sizeError(lines: readonly (readonly string[])[], rules: Rules, wrong: WrongCards): BoardError | undefined {
  const [needs, has] = [placesInRow(rules), lines.flat().length];
  if (lines.length === ROWS.length) {
    const row = lines.findIndex(({ length }) => length !== needs);
    return row < 0 ? undefined : { code: 'place-count', row, has: lines[row].length, needs, ...wrong };
  }
  if (has === placesOn(rules)) return undefined;
  const fullRows = lines.filter(({ length }) => length === needs).length;
  if (fullRows > 1 && fullRows >= lines.length - 1) return { code: 'row-count', count: lines.length };
  return { code: 'place-count', has, needs: placesOn(rules), ...wrong };
}

export function boardFrom(lines: readonly (readonly string[])[], rules: Rules): Result<Board, BoardError> {
  const read = cardsIn(lines, rules);
  if (!read.ok) return read;
  const [places, shape, hasAces] = [read.value, shapeOf(rules), rules.suits === 'aces'];
  const row = hasAces && lines.length === ROWS.length ? lines.findIndex(([first]) => !isAce(parsePlace(first))) : -1;
  if (row >= 0) return fail({ code: 'row-needs-ace', row });
  // An Ace that leads no row is only a gap, so any will do.
  const leads = (place: number) => hasAces && place % placesInRow(rules) === 0;
  const contents = places.map((card, place) => (isAce(card) && !leads(place) ? GAP : card));
  const wrong = wrongCardsIn(contents, rules);
  const error = sizeError(lines, rules, wrong);
  if (error) return fail(error);

  const aces = contents.filter((_, place) => leads(place));
  if (!aces.every(isAce)) return fail({ code: 'row-needs-ace', row: aces.findIndex((card) => !isAce(card)) });
  const card = contents.find((one) => one !== GAP && rankOf(one) > shape.top);
  if (card !== undefined) return fail({ code: 'above-top', card, highest: cardOf(suitOf(card), shape.top) });
  const inPlay = contents.filter((_, place) => !leads(place));
  const cells = cellsFrom(shape, (cell) => inPlay[rowOf(cell) * shape.columns + columnOf(cell)]);
  const board = { cells, rowSuits: hasAces ? aces.map(suitOf) : null };
  if (wrong.doubled.length + wrong.missing.length === 0) return ok(board);
  return fail({ code: 'wrong-cards', ...wrong, read: { ...board, rules, shufflesUsed: 0 } });
}
