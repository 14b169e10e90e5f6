// Undoes what editors, mail and chat do to a text, whatever form it holds.

export const HEAD_LENGTH = 65_536;
const LEGACY_ENCODING = 'windows-1252';

/** Without a byte-order mark, UTF-16 shows in the zero byte of each ASCII character, always on the same side. */
function unicodeEncodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  bytes.subarray(0, HEAD_LENGTH).forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  const [even, odd] = zeros;
  if (odd > 4 * even + 4) return 'utf-16le';
  return even > 4 * odd + 4 ? 'utf-16be' : 'utf-8';
}

/** Bytes above ASCII, none of them UTF-8: an older Windows program saved this. */
const isLegacy = (text: string) => text.includes('\uFFFD') && !/[\u0080-\uFFFC]/.test(text) && !looksBinary(text);

/** The encoding of a file, judged by its start, which may stop in the middle of a character. */
export function encodingOf(head: Uint8Array): string {
  const encoding = unicodeEncodingOf(head);
  return isLegacy(new TextDecoder(encoding).decode(head, { stream: true })) ? LEGACY_ENCODING : encoding;
}

export function decode(input: string | Uint8Array): string {
  if (typeof input === 'string') return input;
  const text = new TextDecoder(unicodeEncodingOf(input)).decode(input);
  return isLegacy(text) ? new TextDecoder(LEGACY_ENCODING).decode(input) : text;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const looksBinary = (text: string): boolean => /[\0-\x08\x0e-\x19]/.test(text.slice(0, HEAD_LENGTH));

const REPAIRS: readonly (readonly [RegExp, string])[] = [
  // Zero-width characters, marks of direction, soft hyphens, and the selectors that turn a suit into an emoji.
  [/[\0\u00AD\u061C\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF]+|[\uFE00-\uFE0F]+/g, ''],
  [/[\u0085\u2028\u2029]/g, '\n'],
  [/[\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000]/g, ' '],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[\u201C-\u201F]/g, '"'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one
  [/\x1b\[[\d;]*m/g, ''],
  // Mail quoting, to any depth.
  [/^[ \t]*[>|][ \t>|]*/gm, ''],
];

export const tidy = (text: string): string =>
  REPAIRS.reduce((before, [pattern, replacement]) => before.replace(pattern, replacement), text);
