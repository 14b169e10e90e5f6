import * as v from 'valibot';
import { parseSettings, type Settings, type StoredGame } from '../game/index.ts';
import { newerVersionIn, type PuzzleLog, parsePuzzleLog } from '../puzzles/index.ts';
import { fail, ok } from '../rules/index.ts';
import { checkEvents, readEach } from './checkGame.ts';
import { type Imported, NEWEST_VERSION, type Read, type ReadError, type Reading } from './imported.ts';
import { type Outline, Outliner, type Span } from './outlineJson.ts';
import { BACKUP_FORMAT, GAME_FORMAT } from './writeJson.ts';

// JSON is read in two passes. An `ExportFinder` takes the text in pieces and says where the games are, and then each is
// parsed and checked on its own. `readJson` does both for a text in memory, and `readFile.ts` for one that is not.

/** How much of the work is finding the games. The rest is checking them. */
export const FINDING_SHARE = 0.1;
const CHARACTERS_A_TURN = 1_000_000;
/** Longer than a format field, or the closing of a document, however it is laid out. */
const TAIL_LENGTH = 200;

const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"(?:${GAME_FORMAT}|${BACKUP_FORMAT})"`, 'g');
export const OBJECT_START = /\{\s*"/;
export const ANY_START = /[{[]/;

export const holdsGapsJson = (text: string): boolean => text.search(FORMAT_FIELD) >= 0;

function parseStrictly(text: string): Read<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return fail({ code: 'bad-json' });
  }
}

/** Deleting the last game or event in an editor leaves a comma behind. */
export function parseJson(text: string): Read<unknown> {
  const parsed = parseStrictly(text);
  return parsed.ok ? parsed : parseStrictly(text.replace(/,(?=\s*[\]}])/g, ''));
}

/** An empty text stands for an entry that is no object, and so has no fields. */
export function readGame(text: string, version = 1): Read<StoredGame> {
  const game = parseJson(text || '{}');
  return game.ok ? checkEvents(game.value, version) : game;
}

/** `number` is its place among the backup's puzzles, from 1. */
export function readPuzzleLog(text: string, number: number): Read<PuzzleLog> {
  const parsed = parseJson(text);
  const data = parsed.ok ? parsed.value : undefined;
  const [log, version] = [parsePuzzleLog(data), newerVersionIn(data)];
  if (version) return fail({ code: 'newer-version', form: 'json', version: String(version) });
  return log ? ok(log) : fail({ code: 'bad-puzzle', puzzle: number });
}

/** What the exports in a text hold. */
export interface Contents {
  /** In the order of the text. */
  readonly games: readonly Span[];
  readonly puzzles: readonly Span[];
  readonly version: number;
  /** Only a backup has them. */
  readonly settings?: Settings;
}

const EnvelopeSchema = v.object({
  format: v.picklist([GAME_FORMAT, BACKUP_FORMAT]),
  version: v.picklist([1, NEWEST_VERSION]),
  games: v.instance(Array),
  settings: v.optional(v.unknown()),
  puzzles: v.fallback(v.instance(Array), []),
});

function envelopeError([{ path }]: readonly v.BaseIssue<unknown>[]): ReadError {
  const { key, value } = path?.[0] ?? {};
  if (key === 'version' && typeof value === 'number' && value > NEWEST_VERSION) {
    return { code: 'newer-version', form: 'json', version: String(value) };
  }
  return key === 'version' || key === 'games' ? { code: 'bad-field', field: key } : { code: 'foreign-json' };
}

function contentsOf({ envelope, parts }: Outline): Read<Contents> {
  const data = parseJson(envelope);
  if (!data.ok) return data;
  const parsed = v.safeParse(EnvelopeSchema, data.value);
  if (!parsed.success) return fail(envelopeError(parsed.issues));
  const { format, version, games, settings, puzzles } = parsed.output;
  if (format === GAME_FORMAT && games.length === 0) return fail({ code: 'bad-field', field: 'games' });
  const spanOf = (placeholder: unknown): Span => (Array.isArray(placeholder) ? parts[placeholder[0]] : [0, 0]);
  return ok({
    games: games.map(spanOf),
    puzzles: format === BACKUP_FORMAT ? puzzles.map(spanOf) : [],
    version,
    settings: format === BACKUP_FORMAT ? parseSettings(settings) : undefined,
  });
}

/** Finds every export in a text that is written to it piece by piece, and looks past the prose around them. */
export class ExportFinder {
  private readonly found: Contents[] = [];
  private opening: RegExp;
  private outliner: Outliner | undefined;
  /** Where the last document that was begun starts, and where the last one that was closed ends. */
  private start = -1;
  private end = 0;
  private error: ReadError | undefined;
  private lastFormatAt = -1;
  private length = 0;
  private tail = '';

  /** `opening` matches the start of the first document. */
  constructor(opening: RegExp) {
    this.opening = opening;
  }

  /** Tells whether the rest of the text could still change the result. */
  write(piece: string): boolean {
    const text = this.tail + piece;
    const offset = this.length - this.tail.length;
    this.length += piece.length;
    this.tail = text.slice(-TAIL_LENGTH);
    for (const { index } of text.matchAll(FORMAT_FIELD)) this.lastFormatAt = offset + index;
    while (!this.error && this.closeNextDocument(text, offset));
    return !this.error || this.found.length > 0 || this.error.code === 'foreign-json';
  }

  private closeNextDocument(text: string, offset: number): boolean {
    if (!this.outliner) {
      const from = Math.max(0, this.end - offset);
      const index = text.slice(from).search(this.opening);
      if (index < 0) return false;
      this.start = offset + from + index;
      this.opening = OBJECT_START;
      this.outliner = new Outliner(this.start);
    }
    const outline = this.outliner.write(text, offset);
    if (!outline) return false;
    this.outliner = undefined;
    this.end = outline.ok ? outline.value.end : Number.POSITIVE_INFINITY;
    const contents = outline.ok ? contentsOf(outline.value) : outline;
    if (contents.ok) this.found.push(contents.value);
    else this.error = contents.error;
    return true;
  }

  /** All the exports as one. Without any, it says what is wrong with the JSON that is there. */
  result(): Read<Contents> {
    const { found } = this;
    const endsInProse = found.length > 0 && this.lastFormatAt < this.start;
    const error = endsInProse ? undefined : this.lastError();
    if (error) return fail(error);
    const [settings] = found.flatMap((one) => one.settings ?? []).sort((a, b) => b.changedAt - a.changedAt);
    const version = found.reduce((highest, one) => Math.max(highest, one.version), 1);
    const [games, puzzles] = [found.flatMap((one) => one.games), found.flatMap((one) => one.puzzles)];
    return ok({ games, puzzles, version, settings });
  }

  private lastError(): ReadError | undefined {
    if (this.outliner) {
      // A lost quote or bracket also leaves the document open, but then the text still ends as a document does.
      const endsWell = this.tail.replace(/[\s`]+/g, '').endsWith(']}]}');
      return endsWell ? { code: 'bad-json' } : { code: 'cut-short', form: 'json' };
    }
    // A stray bracket ends a document early, and what is left of it then lacks fields.
    const endedEarly = this.error?.code === 'foreign-json' && this.lastFormatAt >= this.end;
    return endedEarly || this.start < 0 ? { code: 'bad-json' } : this.error;
  }
}

export const importedJson = <Games>(games: Games, puzzles: PuzzleLog[], { settings }: Contents): Imported<Games> =>
  settings ? { kind: 'backup', games, settings, puzzles } : { kind: 'games', form: 'json', games };

export function* readJson(text: string): Reading<Imported> {
  const finder = new ExportFinder(holdsGapsJson(text) && OBJECT_START.test(text) ? OBJECT_START : ANY_START);
  for (let at = 0; at < text.length && finder.write(text.slice(at, at + CHARACTERS_A_TURN)); at += CHARACTERS_A_TURN) {
    yield (FINDING_SHARE * at) / text.length;
  }
  const contents = finder.result();
  if (!contents.ok) return contents;
  const { games: spans, version } = contents.value;
  const puzzles: PuzzleLog[] = [];
  for (const span of contents.value.puzzles) {
    const log = readPuzzleLog(text.slice(...span), puzzles.length + 1);
    if (!log.ok) return log;
    puzzles.push(log.value);
    yield FINDING_SHARE;
  }
  const games = yield* readEach(spans, (span) => readGame(text.slice(...span), version), [FINDING_SHARE, 1]);
  return games.ok ? ok(importedJson(games.value, puzzles, contents.value)) : games;
}
