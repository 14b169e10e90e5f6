import { type Game, lineTo, type StoredGame } from '../game/index.ts';
import { fail, formatRules, formatStep, parseMove } from '../rules/index.ts';
import { checkLine, MAX_STEPS, type StepRequest } from './checkGame.ts';
import { namesDeal, parseSetup } from './dealLink.ts';
import type { Read } from './imported.ts';

const VERSION = 1;
const LINE_WIDTH = 70;

/** The line of play up to the cursor. */
export function makeTextLog(game: Game): string {
  const lines: string[] = [];
  for (const word of lineTo(game).map(formatStep)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= LINE_WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return [`Gaps log v${VERSION}`, `deal=${game.deal} ${formatRules(game.rules)}`].concat(lines, 'end\n').join('\n');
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

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

function parseStep(word: string): StepRequest | undefined {
  const name = word
    .toUpperCase()
    .replace(/^T/, '10')
    .replace(/[♠-♧]/, (sign) => 'CDHS'[SUIT_SIGNS.indexOf(sign) % 4]);
  return name === 'SHUFFLE' ? 'shuffle' : parseMove(name);
}

const isEnd = (word: string) => /^end(?![\w=])/i.test(word);
const isLogWord = (word: string) => /^\w+=/.test(word) || isEnd(word) || parseStep(word) !== undefined;

/** Prose can name the header, as the subject of a mail does, without starting a log. */
function isMention({ version, body }: FoundLog, isLast: boolean): boolean {
  const [first] = wordsOf(body.slice(0, 200));
  if (Number(version) !== VERSION || /(?:^|\s)deal=/i.test(body)) return false;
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

function pairOf(word: string): [string, string] {
  const sign = word.indexOf('=');
  return [word.slice(0, sign), word.slice(sign + 1)];
}

export function readLog({ version, body }: FoundLog): Read<StoredGame> {
  if (Number(version) > VERSION) return fail({ code: 'newer-version', form: 'text', version });
  if (Number(version) < VERSION) return fail({ code: 'no-header' });
  const words = wordsOf(body);
  const end = words.findIndex(isEnd);
  if (end < 0) return fail({ code: 'cut-short', form: 'text' });

  const firstStep = words.findIndex((word, index) => index === end || !word.includes('='));
  if (end - firstStep > MAX_STEPS) return fail({ code: 'too-many-events' });
  const steps: StepRequest[] = [];
  for (const word of words.slice(firstStep, end)) {
    const step = parseStep(word);
    if (step === undefined) {
      const shuffles = steps.filter((earlier) => earlier === 'shuffle').length;
      return fail({ code: 'not-a-step', word, played: { moves: steps.length - shuffles, shuffles } });
    }
    steps.push(step);
  }

  const pairs = words.slice(0, firstStep).map(pairOf);
  if (!pairs.some(namesDeal)) return fail({ code: 'no-deal' });
  const setup = parseSetup(pairs);
  return setup.ok ? checkLine(setup.value, steps) : fail({ code: 'bad-setup', cause: setup.error });
}
