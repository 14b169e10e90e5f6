import * as v from 'valibot';
import {
  type Card,
  type Cell,
  cellAt,
  cellsFrom,
  GAP,
  type Position,
  ROWS,
  type Rules,
  RulesSchema,
  rankOf,
  rulesLeft,
  SUITS,
  type Suit,
  sameRules,
  shapeOf,
} from '../../../rules/index.ts';
import { type ReadError, wrongCardsIn } from '../../../share/index.ts';

// A position that is being set up. Unlike a real one it may lack cards, or hold one twice.

/** A card, `GAP`, or `null` where nothing has been entered yet. */
export type Place = Card | null;

export interface Draft {
  /** `shuffles` counts those left. */
  readonly rules: Rules;
  /** It counts only under `suits=aces`. */
  readonly rowSuits: readonly Suit[];
  readonly places: readonly Place[];
  /** What was entered, by place, and does not fit these rules. It comes back under rules that it fits. */
  readonly aside?: readonly Place[];
}

const PLACES = cellAt(ROWS.length, 0);
const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const PlacesSchema = v.pipe(v.array(v.nullable(between(GAP, 51))), v.length(PLACES));

export const DraftSchema: v.GenericSchema<Draft> = v.object({
  rules: RulesSchema,
  rowSuits: v.pipe(v.array(between(0, 3)), v.length(ROWS.length)),
  places: PlacesSchema,
  aside: v.optional(PlacesSchema),
});

/** Sets aside what does not fit, if the board has changed its size. Where the gaps started no longer matters. */
export function underRules(draft: Draft, { opening: _, ...rules }: Rules): Draft {
  const { cells, top } = shapeOf(rules);
  const fits = (place: Place, cell: Cell) => cells.includes(cell) && (place === GAP || rankOf(place ?? 0) <= top);
  const entered = draft.places.map((place, cell) => place ?? draft.aside?.[cell] ?? null);
  const places = entered.map((place, cell) => (fits(place, cell) ? place : null));
  const aside = entered.map((place, cell) => (fits(place, cell) ? null : place));
  return { rules, rowSuits: draft.rowSuits, places, ...(aside.some((place) => place !== null) && { aside }) };
}

export const emptyDraft = (rules: Rules): Draft =>
  underRules({ rules, rowSuits: SUITS, places: Array(PLACES).fill(null) }, rules);

export function draftOf(position: Position): Draft {
  const rules = rulesLeft(position);
  const { cells } = shapeOf(rules);
  const places = Array.from({ length: PLACES }, (_, cell) => (cells.includes(cell) ? position.cells[cell] : null));
  return underRules({ rules, rowSuits: position.rowSuits ?? SUITS, places }, rules);
}

export const withPlace = (draft: Draft, cell: Cell, place: Place): Draft => ({
  ...draft,
  places: draft.places.map((old, index) => (index === cell ? place : old)),
});

export const swapped = (draft: Draft, a: Cell, b: Cell): Draft =>
  withPlace(withPlace(draft, a, draft.places[b]), b, draft.places[a]);

/** The row that had this suit gets the other's, so that no suit is there twice. */
export const withRowSuit = (draft: Draft, row: number, suit: Suit): Draft => ({
  ...draft,
  rowSuits: draft.rowSuits.map((old, index) => (index === row ? suit : old === suit ? draft.rowSuits[row] : old)),
});

export const isEmpty = ({ places }: Draft): boolean => places.every((place) => place === null);

/** Whether the two show the same board under the same rules. An empty place looks like a gap once all cards are there. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const looks = (draft: Draft) => String([positionFrom(draft)?.cells ?? draft.places, asItStands(draft).rowSuits]);
  return sameRules(a.rules, b.rules) && looks(a) === looks(b);
}

export const emptyCells = ({ rules, places }: Draft): Cell[] =>
  shapeOf(rules).cells.filter((cell) => places[cell] === null);

/** The next place to fill, from `cell` on and then from the start. */
export function nextEmpty(draft: Draft, cell: Cell): Cell | undefined {
  const empty = emptyCells(draft);
  return empty.find((one) => one >= cell) ?? empty[0];
}

export function faultsOf({ rules, places, rowSuits }: Draft) {
  const { doubled, missing } = wrongCardsIn(
    places.filter((place) => place !== null),
    rules,
  );
  const hasExtraGaps = places.filter((place) => place === GAP).length > ROWS.length;
  const hasTwoRowsOfASuit = rules.suits === 'aces' && new Set(rowSuits).size < ROWS.length;
  return { doubled, missing, hasExtraGaps, hasTwoRowsOfASuit };
}

/** Its empty places are gaps, and its cards are unchecked. */
export function asItStands({ rules, rowSuits, places }: Draft): Position {
  const cells = cellsFrom(shapeOf(rules), (cell) => places[cell] ?? GAP);
  return { cells, rowSuits: rules.suits === 'aces' ? rowSuits : null, rules, shufflesUsed: 0 };
}

/** Once each card is there, the places that are left can only be the gaps. */
export function positionFrom(draft: Draft): Position | undefined {
  const { doubled, missing, hasTwoRowsOfASuit } = faultsOf(draft);
  return doubled.length + missing.length > 0 || hasTwoRowsOfASuit ? undefined : asItStands(draft);
}

/** A board that was refused only for a double or missing card can be mended in the editor. */
export const mendableIn = (error: ReadError): Position | undefined =>
  error.code === 'bad-board' && error.cause.code === 'wrong-cards' ? error.cause.read : undefined;
