import { MAX_EVENTS } from '../game/index.ts';
import { fail, ok } from '../rules/index.ts';
import type { Reading } from './imported.ts';

// `JSON.parse` cannot pause and has no limits: on a whole backup it would freeze the page, and on a file of brackets
// it would run out of memory. One cheap pass finds the games, so that each can be parsed on its own.

const MAX_DEPTH = 32;
/** Counted in commas, and more than any legal file holds. */
const MAX_VALUES_IN_GAME = MAX_EVENTS * 10;
const MAX_VALUES_AROUND_GAMES = 3_000_000;
/** The document, its list of games, a game. */
const GAME_DEPTH = 3;
const CHARACTERS_A_TURN = 1_000_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\,[]{}', (sign) =>
  sign.charCodeAt(0),
);

export interface Outline {
  /** The document with `[n]` in place of the nth of its `parts`. */
  readonly envelope: string;
  /** The text of each object and list that lies as deep as a game does. */
  readonly parts: readonly string[];
  /** Where the text after the document starts. */
  readonly end: number;
}

interface Scan {
  at: number;
  depth: number;
  inString: boolean;
  valuesInPart: number;
  valuesAround: number;
}

/** Moves on to `limit`, or to just after a bracket that matters: a part's, the last one, or one too deep. */
function advance(text: string, scan: Scan, limit: number): 'opened' | 'closed' | undefined {
  while (scan.at < limit) {
    const sign = text.charCodeAt(scan.at++);
    if (sign === QUOTE) scan.inString = !scan.inString;
    else if (scan.inString) scan.at += sign === BACKSLASH ? 1 : 0;
    else if (sign === COMMA && scan.depth >= GAME_DEPTH) scan.valuesInPart++;
    else if (sign === COMMA) scan.valuesAround++;
    else if (sign === OPEN_LIST || sign === OPEN_OBJECT) {
      scan.depth++;
      if (scan.depth === GAME_DEPTH || scan.depth > MAX_DEPTH) return 'opened';
    } else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) {
      scan.depth--;
      if (scan.depth === GAME_DEPTH - 1 || scan.depth === 0) return 'closed';
    }
  }
  return undefined;
}

/** Outlines the document whose opening bracket is at `start`. It yields `share` of the way through the text. */
export function* outlineJson(text: string, start: number, share: number): Reading<Outline> {
  const scan: Scan = { at: start, depth: 0, inString: false, valuesInPart: 0, valuesAround: 0 };
  const envelope: string[] = [];
  const parts: string[] = [];
  let pieceStart = start;
  let turnEnd = start + CHARACTERS_A_TURN;
  while (scan.at < text.length) {
    const bracket = advance(text, scan, Math.min(turnEnd, text.length));
    if (scan.depth > MAX_DEPTH) return fail({ code: 'too-deep' });
    if (scan.valuesInPart > MAX_VALUES_IN_GAME) return fail({ code: 'too-many-events' });
    if (scan.valuesAround + parts.length > MAX_VALUES_AROUND_GAMES) return fail({ code: 'foreign-json' });
    if (bracket === 'opened') {
      envelope.push(text.slice(pieceStart, scan.at - 1), `[${parts.length}]`);
      pieceStart = scan.at - 1;
    } else if (bracket === 'closed') {
      const piece = text.slice(pieceStart, scan.at);
      if (scan.depth === 0) return ok({ envelope: envelope.join('') + piece, parts, end: scan.at });
      parts.push(piece);
      pieceStart = scan.at;
      scan.valuesInPart = 0;
    }
    if (scan.at >= turnEnd) {
      turnEnd = scan.at + CHARACTERS_A_TURN;
      yield share * Math.min(1, scan.at / text.length);
    }
  }
  // A lost quote or bracket also leaves the document open, but then the text still ends as a document does.
  const tail = text.slice(-200).replace(/[\s`]+/g, '');
  return fail(tail.endsWith(']}]}') ? { code: 'bad-json' } : { code: 'cut-short', form: 'json' });
}
