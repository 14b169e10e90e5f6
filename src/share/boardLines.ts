import * as v from 'valibot';
import { GAP, isRuleWord, parseRules, ROWS } from '../rules/index.ts';
import type { Pair } from './dealLink.ts';
import { pairOf, parsePlace } from './words.ts';

// Finds the lines of a text that belong to bare boards, among prose, headings and the marks of tables.

/** A row, or part of a list of places. An empty word is an empty field, which may be a gap or only a margin. */
export type Places = readonly string[];

export type BoardLine =
  | { readonly kind: 'rules'; readonly pairs: readonly Pair[] }
  | { readonly kind: 'places'; readonly places: Places }
  /** What `gaps verify` prints under a board. */
  | { readonly kind: 'outcome'; readonly shufflesUsed: number };

const RULE_PAIR = /\b[a-z]{2,20} ?= ?[\w-]+/gi;
/** A line that is nothing but a rule, as in `shuffles: 1`. */
const RULE_LINE = /^\s*([a-z]{2,20}) ?: ?([\w-]+)\s*$/i;
const OUTCOME = /^\W*(?:playing|stuck|won|lost): [\d,]+ moves?, ([\d,]+) shuffles?/i;
/** No line of a board is nearly this long, however it is padded. */
const LONGEST_LINE = 4000;

const isCard = (word: string) => (parsePlace(word) ?? GAP) !== GAP;

/** One kind of sign parts the fields of a line, and any other counts as a space. */
function placesIn(line: string): string[] {
  const separator = [';', '\t', ',', '|'].find((sign) => line.includes(sign));
  const fields = separator ? line.split(separator) : [line];
  return fields.flatMap((field) => field.match(/[^\s,;|"'`*=.[\]()]+/g) ?? ['']);
}

/** A bar stands between rows, unless there is one between all the cards, as in a table. */
function rowsIn(line: string): string[] {
  const parts = line.split('|');
  const isTable = parts.length > ROWS.length + 2;
  return isTable ? [line] : parts;
}

/** `Row 1:`, a row's number, or a remark in front of the first card. */
const withoutLabel = (line: string) =>
  line.slice(line.lastIndexOf(':') + 1).replace(/^\s*"?(?:row ?)?[1-4]"?[.)]?(?:[,;\t| ])/i, '');

/** Prose can hold a word such as “as”, but in a board nearly every word is a place. */
function isOfBoard(places: Places): boolean {
  const words = places.filter(Boolean);
  if (words.length === 1) return parsePlace(words[0]) !== undefined;
  return words.some(isCard) && words.filter((word) => parsePlace(word) !== undefined).length * 2 > words.length;
}

function linesOfText(line: string): BoardLine[] {
  const outcome = OUTCOME.exec(line);
  if (outcome) return [{ kind: 'outcome', shufflesUsed: Number(outcome[1].replaceAll(',', '')) }];
  if (line.length > LONGEST_LINE || line.includes('://')) return [];
  const [, word, value] = RULE_LINE.exec(line) ?? [];
  if (word && parseRules([[word, value]]).ok) return [{ kind: 'rules', pairs: [[word, value]] }];
  const pairs = (line.match(RULE_PAIR) ?? []).map((pair) => pairOf(pair.replaceAll(' ', '')));
  const rest = pairs.length > 0 ? line.replace(RULE_PAIR, '').replace(/^[\s,;&"]+/, '') : line;
  const rows = rowsIn(rest).map((row) => placesIn(withoutLabel(row).replace(/^\s*board\b/i, '')));
  const lines = rows.filter(isOfBoard).map((places): BoardLine => ({ kind: 'places', places }));
  const isProse = lines.length === 0 && /[a-z]/i.test(rest) && !pairs.some(([word]) => isRuleWord(word.toLowerCase()));
  return pairs.length === 0 || isProse ? lines : [{ kind: 'rules', pairs }, ...lines];
}

const PlaceSchema = v.nullable(v.string(), '');
const ListSchema = v.array(v.union([v.array(PlaceSchema), PlaceSchema]));
/** A list, or a line of `gaps verify --json`. */
const BoardJsonSchema = v.union([
  v.pipe(
    ListSchema,
    v.transform((board) => ({ board, rules: {}, shufflesUsed: 0 })),
  ),
  v.object({
    board: ListSchema,
    rules: v.optional(v.record(v.string(), v.union([v.string(), v.number()])), {}),
    shufflesUsed: v.optional(v.number(), 0),
  }),
]);

function linesOfJson(text: string): BoardLine[] | undefined {
  const json = text.slice(text.search(/[[{]/), Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1);
  if (json === '' || json.length > LONGEST_LINE) return undefined;
  try {
    const { board, rules, shufflesUsed } = v.parse(BoardJsonSchema, JSON.parse(json));
    // An empty entry of a list is surely a gap.
    const rows = board.map((entry) => [entry].flat().flatMap((words) => words.match(/\S+/g) ?? ['-']));
    if (!rows.flat().some(isCard)) return undefined;
    return [
      { kind: 'rules', pairs: Object.entries(rules).map(([word, value]) => [word, String(value)]) },
      ...(rows.length === ROWS.length ? rows : [rows.flat()]).map((places) => ({ kind: 'places', places }) as const),
      { kind: 'outcome', shufflesUsed },
    ];
  } catch {
    return undefined;
  }
}

export function boardLinesIn(text: string): BoardLine[] {
  const json = linesOfJson(text);
  if (json) return [...linesOfText(text.slice(0, text.search(/[[{]/))), ...json];
  const lines = text.split(/\r\n?|\n/).flatMap((line) => linesOfJson(line) ?? linesOfText(line));
  // Beside whole rows, a lone dash is a signature's or a ruled line.
  const hasRows = lines.some((line) => line.kind === 'places' && line.places.filter(isCard).length > 1);
  return lines.filter((line) => !(hasRows && line.kind === 'places' && !line.places.some(isCard)));
}
