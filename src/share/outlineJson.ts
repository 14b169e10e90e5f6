import { MAX_EVENTS } from '../game/index.ts';
import { fail, ok } from '../rules/index.ts';
import { MAX_JSON_DEPTH, type Read } from './imported.ts';
import type { Piece } from './plainText.ts';

// `JSON.parse` cannot pause and has no limits: on a whole backup it would freeze the page, and on a file of brackets
// it would run out of memory. One cheap pass finds where the games are, so that each can be parsed on its own.

/** Counted in commas, and more than any legal file holds. */
const MAX_VALUES_IN_GAME = MAX_EVENTS * 10;
const MAX_VALUES_AROUND_GAMES = 3_000_000;
/** The document, then its list of games. */
const LIST_DEPTH = 2;

export const OBJECT_START = /\{\s*"/;

/** Where each of some parts starts and then ends in the whole text, in characters. A file can have over a million. */
export type Spans = readonly number[];

export interface Outline {
  /** The document with `[n]` in place of the nth of its `parts`. */
  readonly envelope: string;
  /** Each object and list that lies where a game does. */
  readonly parts: Spans;
  /** Where the text after the document starts. */
  readonly end: number;
}

/**
 * Outlines one document, which may arrive in any number of pieces, and keeps none of the text of the games. It takes
 * each piece from the place `from` in it, and gives nothing while the document is still open.
 */
function createOutliner() {
  let depth = 0;
  let inString = false;
  let isEscaped = false;
  let inList = false;
  let partStart: number | null = null;
  let valuesInPart = 0;
  let valuesAround = 0;
  let envelope = '';
  const parts: number[] = [];

  return ({ text, offset }: Piece, from: number): Read<Outline> | undefined => {
    let copied = from;
    const kept: string[] = [];
    for (let index = from; index < text.length; index++) {
      const sign = text[index];
      if (isEscaped) isEscaped = false;
      else if (sign === '"') inString = !inString;
      else if (inString) isEscaped = sign === '\\';
      else if (sign === ',' && partStart !== null) valuesInPart++;
      else if (sign === ',') valuesAround++;
      else if (sign === '[' || sign === '{') {
        if (++depth > MAX_JSON_DEPTH) return fail({ code: 'too-deep' });
        if (depth === LIST_DEPTH) inList = sign === '[';
        if (inList && depth === LIST_DEPTH + 1) {
          // A long slice, such as an indent, would keep its whole piece in memory.
          kept.push(text.slice(copied, index).trim(), `[${parts.length / 2}]`);
          partStart = offset + index;
        }
      } else if (sign === ']' || sign === '}') {
        const end = offset + index + 1;
        if (--depth === 0)
          return ok({ envelope: envelope + kept.join('') + text.slice(copied, index + 1), parts, end });
        if (partStart !== null && depth === LIST_DEPTH) {
          parts.push(partStart, end);
          [partStart, valuesInPart, copied] = [null, 0, index + 1];
        }
      }
      if (valuesInPart > MAX_VALUES_IN_GAME) return fail({ code: 'too-many-events' });
      if (valuesAround + parts.length / 2 > MAX_VALUES_AROUND_GAMES) return fail({ code: 'foreign-json' });
    }
    if (partStart === null) kept.push(text.slice(copied));
    envelope += kept.join('');
    return undefined;
  };
}

/** The documents in a text, without the prose around them. The first starts at a match of `first`. A refusal is the last. */
export async function* outlinesIn(pieces: AsyncIterable<Piece>, first: RegExp): AsyncGenerator<Read<Outline>> {
  let outliner: ReturnType<typeof createOutliner> | undefined;
  let [opening, last] = [first, ''];
  for await (const { text, offset } of pieces) {
    last = text;
    for (let from = 0; ; ) {
      const skipped = outliner ? 0 : text.slice(from).search(opening);
      if (skipped < 0) break;
      outliner ??= createOutliner();
      const outline = outliner({ text, offset }, from + skipped);
      if (!outline) break;
      yield outline;
      if (!outline.ok) return;
      [outliner, opening, from] = [undefined, OBJECT_START, outline.value.end - offset];
    }
  }
  if (!outliner) return;
  // A lost quote or bracket also leaves a document open, but then the text still ends as a document does.
  const endsWell = last.replace(/[\s`]+/g, '').endsWith(']}]}');
  yield fail(endsWell ? { code: 'bad-json' } : { code: 'cut-short', form: 'json' });
}
