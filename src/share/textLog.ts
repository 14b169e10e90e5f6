import { type Game, lineTo, type StoredGame } from '../game/index.ts';
import { fail, formatBoard, formatRules, formatStep, ok, parseMove, type Setup, versionOf } from '../rules/index.ts';
import { boardFrom, placesOn } from './boardCells.ts';
import { checkLine, MAX_STEPS, type StepRequest } from './checkGame.ts';
import { namesDeal, parseSetup } from './dealLink.ts';
import { NEWEST_VERSION, type Read } from './imported.ts';
import { inNotation, pairOf } from './words.ts';

const LINE_WIDTH = 70;

/** The line of play up to the cursor. */
export function makeTextLog(game: Game): string {
  const lines: string[] = [];
  for (const word of lineTo(game).map(formatStep)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= LINE_WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  const head = [`Gaps log v${versionOf(game)}`, `deal=${game.deal} ${formatRules(game.rules)}`];
  return head.concat(game.board ? ['board', ...game.board] : [], lines, 'end\n').join('\n');
}

export const LOG_HEADER = /gaps[\s,;]+log[\s,;]+v ?(\d+(?:\.\d+)?)[.:]?/i;

/** The text from one header to the next. */
export interface FoundLog {
  readonly version: string;
  readonly body: string;
}

/** Quote marks count as spaces anywhere, since a mail program that rewraps lines leaves them in the middle. */
const wordsOf = (text: string): string[] =>
  text
    .replace(/[\s,;>|`*]+/g, ' ')
    .replace(/ ?([=/]) ?/g, '$1')
    .replace(/after- run/gi, 'after-run')
    .split(' ')
    .filter(Boolean);

function parseStep(word: string): StepRequest | undefined {
  const name = inNotation(word);
  return name === 'SHUFFLE' ? 'shuffle' : parseMove(name);
}

const isKnown = (version: string) => [1, NEWEST_VERSION].includes(Number(version));
const isEnd = (word: string) => /^end(?![\w=])/i.test(word);
const isLogWord = (word: string) => /^\w+=/.test(word) || isEnd(word) || parseStep(word) !== undefined;

/** Prose can name the header, as the subject of a mail does, without starting a log. */
function isMention({ version, body }: FoundLog, isLast: boolean): boolean {
  const [first] = wordsOf(body.slice(0, 200));
  if (!isKnown(version) || /(?:^|\s)deal=/i.test(body)) return false;
  return first === undefined ? !isLast : !isLogWord(first);
}

export function findLogs(text: string): FoundLog[] {
  // Splitting on a pattern with one group gives the prose in front, then a version and a body for each header.
  const parts = text.split(LOG_HEADER);
  const found: FoundLog[] = [];
  for (let i = 1; i < parts.length; i += 2) found.push({ version: parts[i], body: parts[i + 1] });
  const logs = found.filter((log, index) => !isMention(log, index === found.length - 1));
  return logs.length > 0 ? logs : found.slice(-1);
}

/** Whether a text is a log that has lost its first line, which must not pass for a deal link. */
export function lacksHeader(text: string): boolean {
  const start = text.search(/(?:^|[\s,;])deal ?=/i);
  if (start < 0) return false;
  const [, next] = wordsOf(text.slice(start, start + 200));
  return next !== undefined && isLogWord(next);
}

function readSetup(words: readonly string[], version: number): Read<Setup> {
  const pairs = words.map(pairOf);
  if (!pairs.some(namesDeal)) return fail({ code: 'no-deal' });
  const setup = parseSetup(pairs);
  if (setup.ok) return setup;
  const cause = setup.error;
  return fail(
    version > 1 && cause.code === 'unknown-word'
      ? { code: 'newer-rule', word: cause.word }
      : { code: 'bad-setup', cause },
  );
}

function readSteps(words: readonly string[]): Read<StepRequest[]> {
  if (words.length > MAX_STEPS) return fail({ code: 'too-many-events' });
  const steps: StepRequest[] = [];
  for (const word of words) {
    const step = parseStep(word);
    if (step === undefined) {
      const shuffles = steps.filter((earlier) => earlier === 'shuffle').length;
      return fail({ code: 'not-a-step', word, played: { moves: steps.length - shuffles, shuffles } });
    }
    steps.push(step);
  }
  return ok(steps);
}

/** The rules say where the board's cells end and the steps begin. */
function readFromBoard(setup: Setup, words: readonly string[]): Read<StoredGame> {
  const count = placesOn(setup.rules);
  const board = boardFrom([words.slice(0, count)], setup.rules);
  if (!board.ok) return fail({ code: 'bad-board', cause: board.error });
  const steps = readSteps(words.slice(count));
  return steps.ok ? checkLine({ ...setup, board: formatBoard(board.value) }, steps.value) : steps;
}

export function readLog({ version, body }: FoundLog): Read<StoredGame> {
  if (Number(version) < 1) return fail({ code: 'no-header' });
  if (!isKnown(version)) return fail({ code: 'newer-version', form: 'text', version });
  const words = wordsOf(body);
  const end = words.findIndex(isEnd);
  if (end < 0) return fail({ code: 'cut-short', form: 'text' });

  const first = words.findIndex((word, index) => index === end || !word.includes('='));
  const setup = readSetup(words.slice(0, first), Number(version));
  if (/^board:?$/i.test(words[first]))
    return setup.ok ? readFromBoard(setup.value, words.slice(first + 1, end)) : setup;
  // A stray word among the rule words cuts them short, so it is the cause to name.
  const steps = readSteps(words.slice(first, end));
  if (!steps.ok) return steps;
  return setup.ok ? checkLine(setup.value, steps.value) : setup;
}
