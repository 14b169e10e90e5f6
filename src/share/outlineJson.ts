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

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\,[]{}', (sign) =>
  sign.charCodeAt(0),
);

export const OBJECT_START = /\{\s*"/;

/** A place in the whole text, counted in characters. */
export type Span = readonly [start: number, end: number];

export interface Outline {
  /** The document with `[n]` in place of the nth of its `parts`. */
  readonly envelope: string;
  /** Each object and list that lies where a game does. */
  readonly parts: readonly Span[];
  /** Where the text after the document starts. */
  readonly end: number;
}

/** Outlines one document, which may arrive in any number of pieces. It keeps none of the text of the games. */
class Outliner {
  private at: number;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  private inList = false;
  private partStart: number | null = null;
  private valuesInPart = 0;
  private valuesAround = 0;
  private readonly envelope: string[] = [];
  private readonly parts: Span[] = [];

  /** `start` is the place of the opening bracket. */
  constructor(start: number) {
    this.at = start;
  }

  /** Takes the piece that starts at `offset`. It gives nothing while the document is still open. */
  write(piece: string, offset: number): Read<Outline> | undefined {
    const { envelope, parts } = this;
    let copied = this.at - offset;
    while (this.at < offset + piece.length) {
      const bracket = this.advance(piece, offset);
      if (this.depth > MAX_JSON_DEPTH) return fail({ code: 'too-deep' });
      if (this.valuesInPart > MAX_VALUES_IN_GAME) return fail({ code: 'too-many-events' });
      if (this.valuesAround + parts.length > MAX_VALUES_AROUND_GAMES) return fail({ code: 'foreign-json' });
      if (!bracket) break;
      const index = this.at - offset;
      if (this.depth === 0)
        return ok({ envelope: envelope.join('') + piece.slice(copied, index), parts, end: this.at });
      if (this.partStart === null) {
        // A long slice, such as an indent, would keep its whole piece in memory.
        envelope.push(piece.slice(copied, index - 1).trim(), `[${parts.length}]`);
        this.partStart = this.at - 1;
      } else {
        parts.push([this.partStart, this.at]);
        [this.partStart, this.valuesInPart, copied] = [null, 0, index];
      }
    }
    if (this.partStart === null) envelope.push(piece.slice(copied));
    return undefined;
  }

  /** Moves on to just after a bracket that matters: a part's, the last one, or one too deep. Tells if it met one. */
  private advance(piece: string, offset: number): boolean {
    let index = this.at - offset;
    let matters = false;
    while (index < piece.length && !matters) {
      const sign = piece.charCodeAt(index++);
      if (this.isEscaped) this.isEscaped = false;
      else if (sign === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.isEscaped = sign === BACKSLASH;
      else if (sign === COMMA && this.partStart !== null) this.valuesInPart++;
      else if (sign === COMMA) this.valuesAround++;
      else if (sign === OPEN_LIST || sign === OPEN_OBJECT) {
        this.depth++;
        if (this.depth === LIST_DEPTH) this.inList = sign === OPEN_LIST;
        matters = (this.inList && this.depth === LIST_DEPTH + 1) || this.depth > MAX_JSON_DEPTH;
      } else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) {
        this.depth--;
        matters = (this.inList && this.depth === LIST_DEPTH) || this.depth === 0;
      }
    }
    this.at = offset + index;
    return matters;
  }
}

/** The documents in a text, without the prose around them. The first starts at a match of `first`. A refusal is the last. */
export async function* outlinesIn(pieces: AsyncIterable<Piece>, first: RegExp): AsyncGenerator<Read<Outline>> {
  let outliner: Outliner | undefined;
  let [opening, last] = [first, ''];
  for await (const { text, offset } of pieces) {
    last = text;
    for (let from = 0; ; ) {
      const skipped = outliner ? 0 : text.slice(from).search(opening);
      if (skipped < 0) break;
      outliner ??= new Outliner(offset + from + skipped);
      const outline = outliner.write(text, offset);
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
