import { plural, select, t } from '@lingui/core/macro';
import {
  ACE,
  type Card,
  type Cell,
  cardBefore,
  cardOf,
  cellAt,
  GAP,
  type GapNeed,
  gapNeed,
  type Move,
  type Position,
  rankName,
  type Step,
  type Suit,
  shufflesLeft,
} from '../../rules/index.ts';
import { cardInSigns, cardInWords } from '../../text/cards.ts';
import { listed } from '../../text/format.ts';
import { moveToRowText, placeOf } from '../../text/steps.ts';

// The board in words. Screen readers and tests rely on how a cell's label starts: `8 of spades, row 2, column 5`.

export type CardState = 'still' | 'run' | 'movable' | 'risky';

export const canMove = (state?: CardState): boolean => state === 'movable' || state === 'risky';

export function rowLabel(index: number, suit?: Suit): string {
  const row = index + 1;
  if (suit === undefined) return t`Row ${row}`;
  const ace = cardInWords(cardOf(suit, ACE));
  return t`Row ${row}, ${ace}`;
}

export function cardLabel(shown: Card, cell: Cell, state: CardState): string {
  const [card, { row, column }] = [cardInWords(shown), placeOf(cell)];
  switch (state) {
    case 'still':
      return t`${card}, row ${row}, column ${column}`;
    case 'run':
      return t`${card}, row ${row}, column ${column}, in a run`;
    case 'movable':
      return t`${card}, row ${row}, column ${column}, can move`;
    case 'risky':
      return t`${card}, row ${row}, column ${column}, can move, opens a dead gap`;
  }
}

/** What a gap shows. With `fill=both` the cell on its right may ask for an `other` card, or for its only one. */
export function wantsOf(position: Position, gap: Cell): { need: GapNeed; other?: Card } {
  const [need, card] = [gapNeed(position, gap), cardBefore(position, gap)];
  if (card === undefined) return { need };
  return need.kind === 'card' && need.card !== card ? { need, other: card } : { need: { kind: 'card', card } };
}

/** A gap's need as a message selects on it. A dead gap is described as it is drawn. */
function needOf(need: GapNeed, turned: boolean, other?: Card) {
  const kinds = {
    card: 'card',
    'any-two': 'anyTwo',
    'after-top': turned ? 'belowTop' : 'rightOfTop',
    'after-gap': turned ? 'belowGap' : 'rightOfGap',
  };
  const [first, top] = 'card' in need ? [cardInWords(need.card), rankName(need.card)] : ['', ''];
  const second = other === undefined ? '' : cardInWords(other);
  return { need: kinds[need.kind], card: second ? t`${first} or ${second}` : first, top };
}

export function gapLabel(cell: Cell, wanted: GapNeed, turned: boolean, other?: Card): string {
  const [{ row, column }, { need, card, top }] = [placeOf(cell), needOf(wanted, turned, other)];
  return t`gap, row ${row}, column ${column}, ${select(need, {
    card: `takes ${card}`,
    anyTwo: 'takes any 2',
    belowTop: `dead: nothing goes below ${select(top, { K: 'a king', other: `a ${top}` })}`,
    rightOfTop: `dead: nothing goes right of ${select(top, { K: 'a king', other: `a ${top}` })}`,
    belowGap: 'dead: it waits below another gap',
    other: 'dead: it waits right of another gap',
  })}`;
}

export function markedLabel(plain: string, mark: string | undefined, note: string | undefined): string {
  const label = note ? t`${plain}, ${note}` : plain;
  if (mark === 'choice') return t`${label}, one of the choices`;
  return mark === 'hint' ? t`${label}, suggested` : label;
}

/** Why a gap that was tapped takes nothing. */
export function deadGapText(wanted: GapNeed, turned: boolean): string {
  if (wanted.kind === 'after-top') {
    const top = rankName(wanted.card);
    return turned
      ? t`This gap is dead: nothing goes below ${select(top, { K: 'a king', other: `a ${top}` })}.`
      : t`This gap is dead: nothing goes right of ${select(top, { K: 'a king', other: `a ${top}` })}.`;
  }
  return turned
    ? t`This gap is dead: it waits below another gap.`
    : t`This gap is dead: it waits right of another gap.`;
}

function newGapText(position: Position, cell: Cell, turned: boolean): string {
  const { need: wanted, other } = wantsOf(position, cell);
  const [{ row, column }, { need, card, top }] = [placeOf(cell), needOf(wanted, turned, other)];
  return t`New gap at row ${row}, column ${column}, ${select(need, {
    card: `takes ${card}`,
    anyTwo: 'takes any 2',
    belowTop: `dead: nothing goes below ${select(top, { K: 'a king', other: `a ${top}` })}`,
    rightOfTop: `dead: nothing goes right of ${select(top, { K: 'a king', other: `a ${top}` })}`,
    belowGap: 'dead: it waits below another gap',
    other: 'dead: it waits right of another gap',
  })}.`;
}

/** A move, and the gap that it opens. */
export function moveText(before: Position, move: Move, after: Position, turned: boolean): string {
  const [card, { row, column }] = [cardInWords(move.card), placeOf(move.to)];
  const gap = before.cells.indexOf(move.card);
  return `${t`${card} to row ${row}, column ${column}.`} ${newGapText(after, gap, turned)}`;
}

// The rest is shown on screen, where it speaks of the board as it is drawn: a turned board's rows are columns.

export function foundText(found: Card, cell: Cell, turned: boolean): string {
  const [card, { row, column }] = [cardInSigns(found), placeOf(cell, turned)];
  return turned ? t`${card} is in column ${column}, row ${row}.` : t`${card} is in row ${row}, column ${column}.`;
}

export function rowText(index: number, cells: readonly Card[], turned: boolean): string {
  const { row, column } = placeOf(cellAt(index, 0), turned);
  const cards = listed(cells.map((card) => (card === GAP ? t`gap` : cardInSigns(card))));
  return turned ? t`Column ${column}: ${cards}.` : t`Row ${row}: ${cards}.`;
}

export function moveListText(moves: readonly Move[], turned = false): string {
  const [count, list] = [moves.length, listed(moves.map((move) => moveToRowText(move, turned)))];
  return plural(count, { 0: 'There is no move.', one: `# move: ${list}.`, other: `# moves: ${list}.` });
}

export function stepText(before: Position, step: Step, after: Position, turned: boolean): string {
  if (step !== 'shuffle') return moveText(before, step, after, turned);
  const shuffles = shufflesLeft(after);
  return Number.isFinite(shuffles)
    ? plural(shuffles, { one: 'Shuffled, # shuffle left.', other: 'Shuffled, # shuffles left.' })
    : t`Shuffled, unlimited shuffles.`;
}
