import { type Card, type Cell, columnOf, GAP, type GapNeed, type Move, rowOf, type Suit } from '../rules/index.ts';
import { cardInSigns, cardInWords, suitName } from './cards.ts';
import { counted } from './format.ts';

const place = (cell: Cell) => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

function need(wanted: GapNeed, turned: boolean, name: (card: Card) => string): string {
  const beside = turned ? 'below' : 'right of';
  switch (wanted.kind) {
    case 'card':
      return `takes ${name(wanted.card)}`;
    case 'any-two':
      return 'takes any 2';
    case 'after-king':
      return `dead: nothing goes ${beside} a king`;
    case 'after-gap':
      return `dead: it waits ${beside} another gap`;
  }
}

const CARD_STATES = { still: '', run: ', in a run', movable: ', can move', risky: ', can move, opens a dead gap' };
export type CardState = keyof typeof CARD_STATES;

export const board = {
  name: 'Board',
  row: (row: number, suit?: Suit) => `Row ${row + 1}${suit === undefined ? '' : `, ace of ${suitName(suit)}`}`,
  card: (card: Card, cell: Cell, state: CardState) => `${cardInWords(card)}, ${place(cell)}${CARD_STATES[state]}`,
  gap: (cell: Cell, wanted: GapNeed, turned: boolean) => `gap, ${place(cell)}, ${need(wanted, turned, cardInWords)}`,
  choice: ', one of the choices',
  hinted: ', suggested',
  any: 'any',
  before: '−1',
  after: '+1',

  deadGap: (wanted: GapNeed, turned: boolean) => `This gap is ${need(wanted, turned, cardInSigns)}.`,
  chooseGap: (card: Card) => `Choose a row for ${cardInSigns(card)}.`,
  chooseTwo: 'Choose a 2 for this gap.',
  missed: (card: Card) => `Drop ${cardInSigns(card)} on the gap that takes it, or just tap it.`,
  moved: ({ card, to }: Move) => `${cardInWords(card)} to ${place(to)}.`,
  newGap: (cell: Cell, wanted: GapNeed, turned: boolean) =>
    `New gap at ${place(cell)}, ${need(wanted, turned, cardInWords)}.`,
  rowRead: (row: number, cards: readonly Card[]) =>
    `Row ${row + 1}: ${cards.map((card) => (card === GAP ? 'gap' : cardInSigns(card))).join(', ')}.`,
  moveList: (moves: readonly Move[]) =>
    moves.length === 0
      ? 'There is no move.'
      : `${counted(moves.length, 'move')}: ${moves.map(({ card, to }) => `${cardInSigns(card)} to row ${rowOf(to) + 1}`).join(', ')}.`,
  findPrompt: 'Type the card to find, such as 8s.',
  found: (card: Card, cell: Cell) => `${cardInSigns(card)} is in ${place(cell)}.`,
  suitPrompt: (rank: string) => `${rank}… now c, d, h or s.`,
  place,
};
