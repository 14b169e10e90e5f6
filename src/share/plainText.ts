import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { OnProgress } from './imported.ts';

// Turns a file into text, and undoes what editors, mail and chat do to a text, whatever form it holds.

export const HEAD_LENGTH = 65_536;
const PIECE_BYTES = 65_536;

const decoderFor = (start: ArrayBuffer) => new TextDecoder(getBOMEncoding(start) ?? 'utf-8');

export async function decode(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  return decoderFor(bytes).decode(bytes);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const looksBinary = (text: string): boolean => /[\x01-\x08\x0e-\x19]|\0\0/.test(text.slice(0, HEAD_LENGTH));

const REPAIRS: readonly (readonly [RegExp, string])[] = [
  // Zero-width characters, marks of direction, soft hyphens, and the selectors that turn a suit into an emoji.
  [/[\0\u00AD\u061C\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF]+|[\uFE00-\uFE0F]+/g, ''],
  [/[\u0085\u2028\u2029]/g, '\n'],
  // The last is a byte that is not UTF-8. Within a game, that is the no-break space of an older Windows program.
  [/[\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000\uFFFD]/g, ' '],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[\u201C-\u201F]/g, '"'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one
  [/\x1b\[[\d;]*m/g, ''],
  // Mail quoting, to any depth.
  [/^[ \t]*[>|][ \t>|]*/gm, ''],
];

export const tidy = (text: string): string =>
  REPAIRS.reduce((before, [pattern, replacement]) => before.replace(pattern, replacement), text);

export interface Piece {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly offset: number;
}

/**
 * The tidied text of a file of any size. Every reading gives the same pieces. They start at a comma or a brace where
 * they can, as nothing that is repaired or searched for has one in its middle.
 */
export async function* piecesOf(file: Blob, onProgress?: OnProgress): AsyncGenerator<Piece> {
  let decoder: TextDecoder | undefined;
  let [rest, offset] = ['', 0];
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    await onProgress?.(start / file.size);
    const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
    const hasMore = start + PIECE_BYTES < file.size;
    decoder ??= decoderFor(bytes);
    const raw = rest + decoder.decode(bytes, { stream: hasMore });
    const sign = Math.max(raw.lastIndexOf(','), raw.lastIndexOf('{'));
    const cut = hasMore && sign > 0 ? sign : raw.length;
    const text = tidy(raw.slice(0, cut));
    yield { text, offset };
    [rest, offset] = [raw.slice(cut), offset + text.length];
  }
}
