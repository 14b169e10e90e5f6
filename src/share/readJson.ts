import * as v from 'valibot';
import { isDeletionNote, isNote, parseSettings, type Settings, type StoredGame } from '../game/index.ts';
import { newerVersionIn, type PuzzleLog, parsePuzzleLog } from '../puzzles/index.ts';
import { fail, ok } from '../rules/index.ts';
import { checkEvents } from './checkGame.ts';
import {
  type Imported,
  NEWEST_VERSION,
  type OnProgress,
  type Read,
  type ReadError,
  type Transfer,
  TransferSchema,
} from './imported.ts';
import { OBJECT_START, type Outline, outlinesIn, type Span } from './outlineJson.ts';
import { piecesOf } from './plainText.ts';
import { BACKUP_FORMAT, GAME_FORMAT } from './writeJson.ts';

// A backup is never in memory whole. It is read from its file three times: to find the games, to check them all, and to
// hand them over one by one.

/** How much of the work is finding the games. The rest is checking them. */
const FINDING_SHARE = 0.1;

const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"(?:${GAME_FORMAT}|${BACKUP_FORMAT})"`);

export const holdsGapsJson = (text: string): boolean => FORMAT_FIELD.test(text);

/** Deleting the last game or event in an editor leaves a comma behind. */
function parseJson(text: string, mayMend = true): Read<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return mayMend ? parseJson(text.replace(/,(?=\s*[\]}])/g, ''), false) : fail({ code: 'bad-json' });
  }
}

/** An empty text stands for an entry that is no object, and so has no fields. */
export function readGame(text: string, version = 1): Read<StoredGame> {
  const game = parseJson(text || '{}');
  return game.ok ? checkEvents(game.value, version) : game;
}

/** `number` is its place among the backup's puzzles, from 1. */
function readPuzzleLog(text: string, number: number): Read<PuzzleLog> {
  const parsed = parseJson(text);
  const data = parsed.ok ? parsed.value : undefined;
  const [log, version] = [parsePuzzleLog(data), newerVersionIn(data)];
  if (version) return fail({ code: 'newer-version', form: 'json', version: String(version) });
  return log ? ok(log) : fail({ code: 'bad-puzzle', puzzle: number });
}

/** What an export holds. */
interface Contents {
  /** In the order of the text. */
  readonly games: readonly Span[];
  readonly puzzles: readonly Span[];
  readonly version: number;
  /** Only a backup has them. */
  readonly settings?: Settings;
  readonly transfer?: Transfer;
}

const EnvelopeSchema = v.object({
  format: v.picklist([GAME_FORMAT, BACKUP_FORMAT]),
  version: v.picklist([1, NEWEST_VERSION]),
  games: v.instance(Array),
  settings: v.optional(v.unknown()),
  puzzles: v.fallback(v.instance(Array), []),
  transfer: v.fallback(v.optional(TransferSchema), undefined),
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
  const { format, version, games, settings, puzzles, transfer } = parsed.output;
  if (format === GAME_FORMAT && games.length === 0) return fail({ code: 'bad-field', field: 'games' });
  const spanOf = (placeholder: unknown): Span => (Array.isArray(placeholder) ? parts[placeholder[0]] : [0, 0]);
  return ok({
    games: games.map(spanOf),
    puzzles: format === BACKUP_FORMAT ? puzzles.map(spanOf) : [],
    version,
    settings: format === BACKUP_FORMAT ? parseSettings(settings) : undefined,
    transfer,
  });
}

async function holdsExportAfter(file: Blob, place: number): Promise<boolean> {
  for await (const { text, offset } of piecesOf(file)) {
    if (holdsGapsJson(text.slice(Math.max(0, place - offset)))) return true;
  }
  return false;
}

/** Every export in a file. Without any, it says what is wrong with the JSON that is there. */
async function findExports(file: Blob, first: RegExp, onProgress: OnProgress): Promise<Read<Contents[]>> {
  const found: Contents[] = [];
  let end = 0;
  for await (const outline of outlinesIn(piecesOf(file, onProgress), first)) {
    const contents = outline.ok ? contentsOf(outline.value) : outline;
    // What follows the last export is prose.
    if (!contents.ok && found.length > 0 && !(await holdsExportAfter(file, end))) break;
    if (!outline.ok) return outline;
    end = outline.value.end;
    if (!contents.ok) {
      // A stray bracket ends a document early, and what is left of it then lacks fields.
      const endedEarly = contents.error.code === 'foreign-json' && (await holdsExportAfter(file, end));
      return endedEarly ? fail({ code: 'bad-json' }) : contents;
    }
    found.push(contents.value);
  }
  return found.length > 0 ? ok(found) : fail({ code: 'bad-json' });
}

async function* textsAt(spans: readonly Span[], file: Blob): AsyncGenerator<string> {
  let [next, begun] = [0, ''];
  for await (const { text, offset } of piecesOf(file)) {
    for (; next < spans.length; next++) {
      const [start, end] = spans[next].map((place) => Math.max(0, place - offset));
      begun += text.slice(start, end);
      if (end > text.length) break;
      yield begun;
      begun = '';
    }
    if (next === spans.length) return;
  }
}

async function* checkedGamesAt(spans: readonly Span[], file: Blob): AsyncGenerator<StoredGame> {
  for await (const text of textsAt(spans, file)) {
    const game = parseJson(text);
    if (!game.ok) throw new Error('The file changed after it was checked');
    yield game.value as StoredGame;
  }
}

/** Reads all the exports in a file as one. `head` is the start of its text. */
export async function readJson(file: Blob, head: string, onProgress: OnProgress): Promise<Read<Imported>> {
  const first = OBJECT_START.test(head) ? OBJECT_START : /[{[]/;
  const exports = await findExports(file, first, (share) => onProgress(share * FINDING_SHARE));
  if (!exports.ok) return exports;
  const [settings] = exports.value.flatMap((one) => one.settings ?? []).sort((a, b) => b.changedAt - a.changedAt);
  const version = exports.value.reduce((highest, one) => Math.max(highest, one.version), 1);
  const spans = exports.value.flatMap((one) => one.games);
  const puzzleSpans = exports.value.flatMap((one) => one.puzzles);

  const puzzles: PuzzleLog[] = [];
  for await (const text of textsAt(puzzleSpans, file)) {
    const log = readPuzzleLog(text, puzzles.length + 1);
    if (!log.ok) return log;
    puzzles.push(log.value);
    await onProgress(FINDING_SHARE);
  }

  const games: StoredGame[] = [];
  const deletions: StoredGame[] = [];
  let [count, notes] = [0, 0];
  for await (const text of textsAt(spans, file)) {
    const game = readGame(text, version);
    count++;
    if (!game.ok) return spans.length > 1 ? fail({ ...game.error, game: count }) : game;
    if (!settings) games.push(game.value);
    if (isNote(game.value.id)) notes++;
    if (isDeletionNote(game.value.id)) deletions.push(game.value);
    await onProgress(FINDING_SHARE + (1 - FINDING_SHARE) * (count / spans.length));
  }
  if (!settings) return ok({ kind: 'games', form: 'json', games });
  const inFile = { length: spans.length, [Symbol.asyncIterator]: () => checkedGamesAt(spans, file) };
  const transfers = exports.value.flatMap((one) => one.transfer ?? []);
  return ok({ kind: 'backup', games: inFile, notes, settings, puzzles, transfers, deletions });
}
