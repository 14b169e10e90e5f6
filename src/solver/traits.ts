import { ANY_ACE, ANY_TWO, type Board, EMPTY } from './board.ts';
import { columnsFromHome } from './ordering.ts';
import { cardsInReach, inReach } from './reach.ts';

// The exploring search values a position by its traits. Each trait picks one entry of a table of learned weights,
// except that of a card, which picks several at once so that the search has only one number to look up for it.
// The tables are learned on the full board. A shorter one uses the start of each, with its top cards as the Kings.

/** How many entries each table has. */
export const TABLE_SIZES = {
  /** Every card, by how far it is to the left or right of its home column. */
  fromHome: 24,
  /** The same for a card that follows its predecessor, and so cannot move before that one does. */
  linkedFromHome: 24,
  /** The same for a card in the row that its 2 starts. */
  ownRowFromHome: 24,
  rankAndColumn: 12 * 13,
  /** A card whose predecessor is in the last column, where nothing can follow it, by its own column. */
  strandedColumn: 13,
  /** Every gap, by what is on its left and whether it sleeps. */
  gap: 8 * 2,
  /** By whether it is after a gap, live or dead. */
  gapColumn: 3 * 13,
  /** A gap that is awake, by how much nearer home it brings its card. */
  gapProgress: 25,
  /** A dead gap, by whether its King is in reach and the column of that King's Queen. */
  deadGap: 2 * 13,
  runLength: 13,
  /** The card after a run: stranded, in reach, a King or another. */
  runBlocker: 4,
  pairsInReach: 16,
  unpinnedTwos: 5,
  /** How often in the line a 3 has followed its 2 to another row. */
  rowChanges: 8,
};

export type Table = keyof typeof TABLE_SIZES;
export const TABLES = Object.keys(TABLE_SIZES) as Table[];

const entriesIn = (tables: readonly Table[]) => tables.reduce((sum, table) => sum + TABLE_SIZES[table], 0);

/** Where each table starts, when all are laid end to end. */
export const FIRST = Object.fromEntries(
  TABLES.map((table, index) => [table, entriesIn(TABLES.slice(0, index))]),
) as Record<Table, number>;
export const ENTRIES = entriesIn(TABLES);

// The traits of cards come first, with these bits over `rank << 4 | column`. Each entry follows as a trait of its own.
const IN_OWN_ROW = 8;
const LINKED = 9;
const STRANDED = 10;
const CARD_TRAITS = (1 << STRANDED) + (1 << LINKED);
export const TRAITS = CARD_TRAITS + ENTRIES;
/** The trait that picks each table's first entry. */
const START = Object.fromEntries(TABLES.map((table) => [table, CARD_TRAITS + FIRST[table]])) as Record<Table, number>;

/** Takes a position's traits. The search adds up their weights as they come, which is quicker than listing them first. */
export interface Traits {
  push(trait: number): void;
}

/** The entries that a trait picks. */
export function entriesOf(trait: number): number[] {
  if (trait >= CARD_TRAITS) return [trait - CARD_TRAITS];
  const [rank, column] = [(trait >> 4) & 15, trait & 15];
  if (rank < 2 || rank > 13 || column < 1 || column > 13) return [];
  const offset = column - rank + 12;
  const entries = [FIRST.fromHome + offset, FIRST.rankAndColumn + (rank - 2) * 13 + column - 1];
  if ((trait >> IN_OWN_ROW) & 1) entries.push(FIRST.ownRowFromHome + offset);
  if ((trait >> LINKED) & 1) entries.push(FIRST.linkedFromHome + offset);
  if ((trait >> STRANDED) & 1) entries.push(FIRST.strandedColumn + column - 1);
  return entries;
}

function listCards(board: Board, traits: Traits): void {
  const { places, top } = board;
  for (let two = 2; two < 64; two += 16) {
    const ownRow = board.rowOfTwo(two);
    // The cell of a pooled 2 says nothing of its row.
    let before = ownRow < 4 ? ownRow * 16 + 1 : places[two];
    traits.push((+(ownRow < 4) << IN_OWN_ROW) | (2 << 4) | (before & 15));
    for (let rank = 3; rank <= top; rank++) {
      const cell = places[two + rank - 2];
      const setting =
        (+(cell >> 4 === ownRow) << IN_OWN_ROW) |
        (+(cell === before + 1) << LINKED) |
        (+((before & 15) === top) << STRANDED);
      traits.push(setting | (rank << 4) | (cell & 15));
      before = cell;
    }
  }
}

const AFTER_TWO_GAPS = 0;
const AFTER_DEAD_GAP = 1;
const AFTER_LIVE_GAP = 2;
const IN_FIRST_COLUMN = 3;
const AFTER_POOL = 4;
const AFTER_CARD = 5;
const AFTER_LINKED_KING = 6;
const AFTER_KING = 7;

function kindOfGap({ cells, leadsOn }: Board, gap: number): number {
  const left = cells[gap - 1];
  if (left === ANY_ACE) return IN_FIRST_COLUMN;
  if (left === ANY_TWO) return AFTER_POOL;
  if (leadsOn[left]) return AFTER_CARD;
  const further = cells[gap - 2];
  if (left !== EMPTY) return further === left - 1 ? AFTER_LINKED_KING : AFTER_KING;
  if (further === EMPTY) return AFTER_TWO_GAPS;
  return leadsOn[further] ? AFTER_LIVE_GAP : AFTER_DEAD_GAP;
}

function listGaps(board: Board, sleeping: number, traits: Traits): void {
  const { cells, places, gaps } = board;
  for (let slot = 0; slot < 4; slot++) {
    const gap = gaps[slot];
    const left = cells[gap - 1];
    const kind = kindOfGap(board, gap);
    const sleeps = (sleeping >> slot) & 1;
    const isDead = kind >= AFTER_LINKED_KING;
    traits.push(START.gap + kind * 2 + sleeps);
    traits.push(START.gapColumn + (+(kind >= IN_FIRST_COLUMN) + +isDead) * 13 + (gap & 15) - 1);
    if (isDead) traits.push(START.deadGap + inReach(left) * 13 + (places[left - 1] & 15) - 1);
    else if (kind === AFTER_CARD && !sleeps) traits.push(START.gapProgress + 12 + progressOf(board, gap));
  }
}

/** How many columns nearer home a gap brings the one card that it takes. */
export function progressOf({ cells, places }: Board, gap: number): number {
  const card = cells[gap - 1] + 1;
  return columnsFromHome(card, places[card]) - columnsFromHome(card, gap);
}

function kindOfBlocker({ places, top }: Board, card: number): number {
  if ((places[card - 1] & 15) === top) return 0;
  if (inReach(card)) return 1;
  return (card & 15) === top ? 2 : 3;
}

function listRuns(board: Board, traits: Traits): void {
  for (let row = 0; row < 4; row++) {
    const length = board.runLength(row);
    const blocker = board.cells[row * 16 + length + 1];
    traits.push(START.runLength + length);
    if ((blocker & 15) > 2) traits.push(START.runBlocker + kindOfBlocker(board, blocker));
  }
}

/** Only for a board whose reach has just been analysed. */
export function listTraits(board: Board, sleeping: number, rowChanges: number, traits: Traits): void {
  const { unpinned } = board;
  listCards(board, traits);
  listGaps(board, sleeping, traits);
  listRuns(board, traits);
  traits.push(START.pairsInReach + Math.min(cardsInReach() >> 1, TABLE_SIZES.pairsInReach - 1));
  traits.push(START.unpinnedTwos + (unpinned & 1) + ((unpinned >> 1) & 1) + ((unpinned >> 2) & 1) + (unpinned >> 3));
  traits.push(START.rowChanges + Math.min(rowChanges, TABLE_SIZES.rowChanges - 1));
}
