import { hash } from '../game/index.ts';
import { fail, ok } from '../rules/index.ts';
import { toBits } from './bits.ts';
import type { Read } from './imported.ts';

// A link's code is a version, its content and a checksum, all in base 32, and then a letter that is no digit.
// Every kind and version keeps this frame, so that an old app can tell a newer link from a damaged one.

const RADIX = 32;
const DIGIT_BITS = 5;
const CHECKSUM_DIGITS = 6;
const STOP = 'z';

/** A code says nothing of its kind, so the later kinds put their word in the checksum. */
type Salt = '' | 'challenge' | 'continue' | 'transfer';

const checksum = (digits: string, salt: Salt) =>
  (hash(salt + digits) % RADIX ** CHECKSUM_DIGITS).toString(RADIX).padStart(CHECKSUM_DIGITS, '0');

const isSealed = (digits: string, salt: Salt) =>
  digits.length > CHECKSUM_DIGITS && digits.endsWith(checksum(digits.slice(0, -CHECKSUM_DIGITS), salt));

/** Puts digits in the frame. */
export function sealDigits(version: number, content: string, salt: Salt): string {
  const digits = version + content;
  return digits + checksum(digits, salt) + STOP;
}

export function unsealDigits(code: string, newest: number, salt: Salt): Read<{ version: number; content: string }> {
  const digits = code.slice(0, -1);
  if (/[^0-9a-v]/.test(digits)) return fail({ code: 'damaged-link' });
  const sealed = isSealed(digits, salt);
  if (!sealed && !/[w-z]$/.test(code)) return fail({ code: 'cut-short', form: 'link' });
  if (!sealed || !code.endsWith(STOP)) return fail({ code: 'damaged-link' });
  const version = Number(code[0]);
  if (!(version >= 1 && version <= newest)) return fail({ code: 'newer-version', form: 'link', version: code[0] });
  return ok({ version, content: digits.slice(1, -CHECKSUM_DIGITS) });
}

/** Bits as letters and digits only. */
export function seal(version: number, bits: string, salt: Salt = ''): string {
  // A last 1 marks where the content ends and the padding starts.
  const groups = `${bits}1`.match(/.{1,5}/g) ?? [];
  const digits = groups.map((group) => Number.parseInt(group.padEnd(DIGIT_BITS, '0'), 2).toString(RADIX));
  return sealDigits(version, digits.join(''), salt);
}

export function unseal(code: string, newest: number, salt: Salt = ''): Read<{ version: number; bits: string }> {
  const unsealed = unsealDigits(code, newest, salt);
  if (!unsealed.ok) return unsealed;
  const { version, content } = unsealed.value;
  const groups = Array.from(content, (digit) => Number.parseInt(digit, RADIX));
  const padded = groups.map((group) => toBits(group, DIGIT_BITS)).join('');
  return ok({ version, bits: padded.slice(0, padded.lastIndexOf('1')) });
}

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0].toLowerCase() ?? '';
}

export function codeAt(text: string, start: number, salt: Salt = ''): string {
  const word = matchAt(/[0-9a-z]*/iy, text, start);
  if (word.endsWith(STOP)) return word;
  // Mail breaks long links across lines. The checksum says whether what follows is the rest of this one.
  const joined = matchAt(/[0-9a-v\s]*z/iy, text, start).replace(/\s+/g, '');
  if (isSealed(joined.slice(0, -1), salt)) return joined;
  // A stray sign in the middle is damage, and not the end of a link that was cut short.
  return word + matchAt(/\S[0-9a-v]*z\b/iy, text, start + word.length);
}

/** The codes of one kind of link in a text, whole or not, each once. */
export function findCodes(text: string, kind: 'game' | Exclude<Salt, ''>): string[] {
  const codes = new Set<string>();
  for (const { 0: opening, index } of text.matchAll(new RegExp(`(?:#|\\b)${kind}=`, 'gi'))) {
    const code = codeAt(text, index + opening.length, kind === 'game' ? '' : kind);
    const isProse = !opening.startsWith('#') && /^[a-z]+$/.test(code); // Such as "game=over".
    if (!isProse) codes.add(code);
  }
  return Array.from(codes);
}
