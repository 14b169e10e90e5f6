import { hash } from '../game/index.ts';
import {
  fail,
  formatBoard,
  formatPosition,
  MAX_DEAL,
  ok,
  type Position,
  parseRules,
  ROWS,
  RULE_CHOICES,
  type Rules,
  rulesFrom,
  rulesLeft,
  type Setup,
  spelledOut,
} from '../rules/index.ts';
import { boardFrom, isAce, placesInRow, placesOn } from './boardCells.ts';
import { type BoardLine, boardLinesIn, type Places } from './boardLines.ts';
import { namesDeal, type Pair } from './dealLink.ts';
import type { Read } from './imported.ts';
import { parsePlace } from './words.ts';

// Reads boards that stand on their own, for the app and the command alike.

/** Fewer places than these are a remark about some cards, and no attempt at a board. */
const FEWEST_PLACES = 14;
/** A list is not followed further than this, as it can no longer be a board. */
const MOST_PLACES = 200;

interface Block {
  pairs: Pair[];
  readonly lines: Places[];
  shufflesUsed?: number;
}

/** A game that starts here. A board has no deal number, so one that always follows from it seeds the shuffles. */
export const setupFrom = (position: Position): Setup => ({
  deal: (hash(formatPosition(position)) % MAX_DEAL) + 1,
  rules: rulesLeft(position),
  board: formatBoard(position),
});

const filled = (places: Places) => places.filter(Boolean);
const isPlace = (word: string) => word !== '' && parsePlace(word) !== undefined;
const hasWrittenGaps = (lines: readonly Places[]) => lines.flat().some((word) => /^[-_]/.test(word));

/** The given rules, with each `top` and `suits` that they leave open. Those that fit the size best come first. */
function rulesThatMayFit(rules: Rules, { pairs, lines }: Block): Rules[] {
  const isGiven = (word: string) => pairs.some(([given]) => given.toLowerCase() === word);
  const given = spelledOut(rules);
  const tops = isGiven('top') ? [given.top] : RULE_CHOICES.top;
  const starts = lines.length === ROWS.length ? lines : lines.slice(0, 1);
  const mayHaveAces = starts.filter((line) => isAce(parsePlace(filled(line)[0]))).length * 2 > starts.length;
  const suits = isGiven('suits') || !mayHaveAces ? [given.suits] : RULE_CHOICES.suits;
  const count = Math.min(lines.flat().length, filled(lines.flat()).length + (hasWrittenGaps(lines) ? 0 : ROWS.length));
  const fullRows = (one: Rules) => lines.filter(({ length }) => length === placesInRow(one)).length;
  return tops
    .flatMap((top) => suits.map((suit) => rulesFrom({ ...given, top, suits: suit })))
    .sort((a, b) => fullRows(b) - fullRows(a) || Math.abs(placesOn(a) - count) - Math.abs(placesOn(b) - count));
}

/** Empty fields are gaps, except in the margins of a sheet, or where the gaps are written out. Notes may follow a row. */
function layoutsOf(lines: readonly Places[], rules: Rules): (readonly Places[])[] {
  const margin = Math.min(...lines.map((line) => line.findIndex(Boolean)));
  const trimmed = (from: number) =>
    lines.map((line) => line.slice(from, Math.max(from + placesInRow(rules), line.findLastIndex(isPlace) + 1)));
  const layouts = [trimmed(Math.max(0, margin - 1)), trimmed(margin), lines];
  return hasWrittenGaps(lines) ? [lines.map(filled), ...layouts] : [...layouts, lines.map(filled)];
}

function readBlock(block: Block): Read<Setup> {
  const given = parseRules(block.pairs.filter((pair) => !namesDeal(pair)));
  if (!given.ok) return fail({ code: 'bad-setup', cause: given.error });
  const tries = rulesThatMayFit(given.value, block).flatMap((rules) =>
    layoutsOf(block.lines, rules).map((lines) => ({ rules, board: boardFrom(lines, rules) })),
  );
  // A board has each card once, so a reading that works is the right one. Otherwise the likeliest names the fault.
  const { rules, board } = tries.find((one) => one.board.ok) ?? tries[0];
  if (!board.ok) return fail({ code: 'bad-board', cause: board.error });
  const shufflesUsed = Math.min(block.shufflesUsed ?? 0, rules.shuffles === 'unlimited' ? 0 : rules.shuffles);
  return ok(setupFrom({ rules, shufflesUsed, ...board.value }));
}

const sizeOf = ({ lines }: Block) => filled(lines.flat()).length;

function startsAnother(block: Block, line: BoardLine): boolean {
  if (block.lines.length === 0 || line.kind === 'outcome') return false;
  if (line.kind === 'rules' || block.shufflesUsed !== undefined) return true;
  const repeats = filled(line.places).some((word) => block.lines.some((earlier) => earlier.includes(word)));
  return repeats && sizeOf(block) >= FEWEST_PLACES && readBlock(block).ok;
}

/** It stops at the first block that is wrong. */
function blocksIn(text: string): Block[] {
  const blocks: Block[] = [{ pairs: [], lines: [] }];
  for (const line of boardLinesIn(text)) {
    const last = blocks[blocks.length - 1];
    if (sizeOf(last) > MOST_PLACES) break;
    if (startsAnother(last, line)) {
      if (sizeOf(last) >= FEWEST_PLACES && !readBlock(last).ok) break;
      blocks.push({ pairs: [], lines: [] });
    }
    const block = blocks[blocks.length - 1];
    if (line.kind === 'rules') block.pairs.push(...line.pairs);
    else if (line.kind === 'places') block.lines.push(line.places);
    else block.shufflesUsed = line.shufflesUsed;
  }
  // Rule words or a row too many under the only board are its own.
  const [first, second] = blocks;
  if (blocks.length === 2 && sizeOf(second) <= FEWEST_PLACES && first.shufflesUsed === undefined) {
    first.pairs.push(...second.pairs);
    first.lines.push(...blocks.splice(1)[0].lines);
  }
  return blocks.filter((block) => sizeOf(block) >= FEWEST_PLACES);
}

/** Gives nothing if the text holds no attempt at a board. The first that is wrong refuses them all. */
export function readBoards(text: string): Read<Setup[]> | undefined {
  const blocks = blocksIn(text);
  const boards: Setup[] = [];
  for (const block of blocks) {
    const read = readBlock(block);
    if (!read.ok) return boards.length > 0 ? fail({ ...read.error, board: boards.length + 1 }) : read;
    boards.push(read.value);
  }
  return boards.length > 0 ? ok(boards) : undefined;
}
