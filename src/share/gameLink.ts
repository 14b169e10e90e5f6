import { type Game, hash, type StoredGame } from '../game/index.ts';
import { fail, versionOf } from '../rules/index.ts';
import { toBits } from './bits.ts';
import { checkLine } from './checkGame.ts';
import { NEWEST_VERSION, type Read } from './imported.ts';
import { bitsToLine, lineToBits } from './lineBits.ts';

// A link's code is a version, the line and a checksum, all in base 32, and then a letter that is no digit.
// Every version keeps this frame, so that an old app can tell a newer link from a damaged one.

const RADIX = 32;
const DIGIT_BITS = 5;
const CHECKSUM_DIGITS = 6;
const STOP = 'z';

const checksum = (digits: string) =>
  (hash(digits) % RADIX ** CHECKSUM_DIGITS).toString(RADIX).padStart(CHECKSUM_DIGITS, '0');

const isSealed = (digits: string) =>
  digits.length > CHECKSUM_DIGITS && digits.endsWith(checksum(digits.slice(0, -CHECKSUM_DIGITS)));

/** The line of play up to the cursor, in letters and digits only. */
export function makeGameCode(game: Game): string {
  // A last 1 marks where the line ends and the padding starts.
  const groups = `${lineToBits(game)}1`.match(/.{1,5}/g) ?? [];
  const line = groups.map((bits) => Number.parseInt(bits.padEnd(DIGIT_BITS, '0'), 2).toString(RADIX));
  const digits = versionOf(game) + line.join('');
  return digits + checksum(digits) + STOP;
}

export const makeGameFragment = (game: Game): string => `game=${makeGameCode(game)}`;

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0].toLowerCase() ?? '';
}

export function codeAt(text: string, start: number): string {
  const word = matchAt(/[0-9a-z]*/iy, text, start);
  if (word.endsWith(STOP)) return word;
  // Mail breaks long links across lines. The checksum says whether what follows is the rest of this one.
  const joined = matchAt(/[0-9a-v\s]*z/iy, text, start).replace(/\s+/g, '');
  if (isSealed(joined.slice(0, -1))) return joined;
  // A stray sign in the middle is damage, and not the end of a link that was cut short.
  return word + matchAt(/\S[0-9a-v]*z\b/iy, text, start + word.length);
}

/** The codes of the game links in a text, whole or not, each once. */
export function findGameCodes(text: string): string[] {
  const codes = new Set<string>();
  for (const { 0: opening, index } of text.matchAll(/(?:#|\b)game=/gi)) {
    const code = codeAt(text, index + opening.length);
    const isProse = !opening.startsWith('#') && /^[a-z]+$/.test(code); // Such as "game=over".
    if (!isProse) codes.add(code);
  }
  return Array.from(codes);
}

export function readGameCode(code: string): Read<StoredGame> {
  const digits = code.slice(0, -1);
  if (/[^0-9a-v]/.test(digits)) return fail({ code: 'damaged-link' });
  const sealed = isSealed(digits);
  if (!sealed && !/[w-z]$/.test(code)) return fail({ code: 'cut-short', form: 'link' });
  if (!sealed || !code.endsWith(STOP)) return fail({ code: 'damaged-link' });
  const version = Number(code[0]);
  if (!(version >= 1 && version <= NEWEST_VERSION))
    return fail({ code: 'newer-version', form: 'link', version: code[0] });

  const groups = Array.from(digits.slice(1, -CHECKSUM_DIGITS), (digit) => Number.parseInt(digit, RADIX));
  const padded = groups.map((group) => toBits(group, DIGIT_BITS)).join('');
  const line = bitsToLine(padded.slice(0, padded.lastIndexOf('1')), version);
  return line.ok ? checkLine(line.value.setup, line.value.steps) : line;
}
