import { createInterface } from 'node:readline';
import { positionOf } from '../game/index.ts';
import { formatStep, type Position, startOf } from '../rules/index.ts';
import { readBoards } from '../share/index.ts';
import { tidy } from '../share/plainText.ts';
import { type Effort, solve } from '../solver/index.ts';
import { inPlainNotation } from '../text/cards.ts';
import { readErrorText } from '../text/readErrors.ts';
import { gamesIn, readFiles } from './gameFiles.ts';
import { print } from './terminal.ts';

const NO_POSITION =
  'A position is any rule words and then 4 rows of cards, with | between them, all on one line. For a board on several lines, run gaps solve FILE, or gaps solve - for standard input.';

/** `gaps verify` prints a game in six lines, of which this is the first. */
const VERIFIED_START = /^deal=\d+(?: [a-z]+=[\w-]+){5,}$/;
const VERIFIED_LINES = 6;

function answerFor(position: Position, effort: Effort): string {
  const { verdict, line } = solve(position, effort);
  return [verdict, ...line.map(formatStep)].join(' ');
}

/** One line of the protocol's answer, for one position as text. */
export function answerText(text: string, effort: Effort): string {
  const boards = readBoards(tidy(text));
  if (boards?.ok === false) return `error ${inPlainNotation(readErrorText(boards.error))}`;
  return boards?.value.length === 1 ? answerFor(startOf(boards.value[0]), effort) : `error ${NO_POSITION}`;
}

/** Each line of standard input, as soon as it ends. Only what `gaps verify` prints takes several. */
async function* positionTexts(): AsyncGenerator<string> {
  let held: string[] = [];
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const text = line.trim(); // This drops a byte-order mark too.
    if (text === '') continue;
    if (held.length > 0 && text.includes('|')) yield held.splice(0).join('\n');
    held.push(text);
    if (VERIFIED_START.test(held[0]) && held.length < VERIFIED_LINES) continue;
    yield held.join('\n');
    held = [];
  }
  if (held.length > 0) yield held.join('\n');
}

/** `gaps solve`: a line for each game or board in the files, or without files for each position on standard input. */
export async function runSolve({ ms, files }: { ms?: number; files: readonly string[] }): Promise<void> {
  if (files.length === 0) for await (const text of positionTexts()) await print(answerText(text, { ms }));
  for await (const { imported } of readFiles(files)) {
    for await (const game of gamesIn(imported)) await print(answerFor(positionOf(game), { ms }));
  }
}
