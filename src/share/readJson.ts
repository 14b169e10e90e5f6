import * as v from 'valibot';
import { isNote, parseSettings, type Settings, type StoredGame } from '../game/index.ts';
import { newerVersionIn, type PuzzleLog, parsePuzzleLog } from '../puzzles/index.ts';
import { fail, ok } from '../rules/index.ts';
import { checkEvents } from './checkGame.ts';
import {
  type Imported,
  MAX_TEXT_BYTES,
  NEWEST_VERSION,
  type OnProgress,
  type Read,
  type ReadError,
  type Source,
  type Transfer,
  TransferSchema,
} from './imported.ts';
import { OBJECT_START, type Outline, outlinesIn, type Spans } from './outlineJson.ts';
import { piecesOf } from './plainText.ts';
import { BACKUP_FORMAT, GAME_FORMAT } from './writeJson.ts';

// A large file is never in memory whole. It is read from its file three times: to find the games, to check them all, and to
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
  readonly games: Spans;
  readonly puzzles: Spans;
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
  function spansOf(placeholders: readonly unknown[]): Spans {
    const spans: number[] = [];
    for (const one of placeholders)
      spans.push(...(Array.isArray(one) ? parts.slice(one[0] * 2, one[0] * 2 + 2) : [0, 0]));
    return spans;
  }
  return ok({
    games: spansOf(games),
    puzzles: format === BACKUP_FORMAT ? spansOf(puzzles) : [],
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

async function* textsAt(spans: Spans, file: Blob): AsyncGenerator<string> {
  let [next, begun] = [0, ''];
  for await (const { text, offset } of piecesOf(file)) {
    for (; next < spans.length; next += 2) {
      const [start, end] = spans.slice(next, next + 2).map((place) => Math.max(0, place - offset));
      begun += text.slice(start, end);
      if (end > text.length) break;
      yield begun;
      begun = '';
    }
    if (next === spans.length) return;
  }
}

/** What has been checked is left in its file, and read from there each time that it is gone through. */
const leftInFile = <Item>(spans: Spans, file: Blob, read: (text: string) => Read<unknown>): Source<Item> => ({
  length: spans.length / 2,
  async *[Symbol.asyncIterator]() {
    for await (const text of textsAt(spans, file)) {
      const item = read(text);
      if (!item.ok) throw new Error('The file changed after it was checked');
      yield item.value as Item;
    }
  },
});

/** Reads all the exports in a file as one. `head` is the start of its text. */
export async function readJson(file: Blob, head: string, onProgress: OnProgress): Promise<Read<Imported>> {
  const first = OBJECT_START.test(head) ? OBJECT_START : /[{[]/;
  const exports = await findExports(file, first, (share) => onProgress(share * FINDING_SHARE));
  if (!exports.ok) return exports;
  const [settings] = exports.value.flatMap((one) => one.settings ?? []).sort((a, b) => b.changedAt - a.changedAt);
  const version = exports.value.reduce((highest, one) => Math.max(highest, one.version), 1);
  const spans = exports.value.flatMap((one) => one.games);
  const puzzleSpans = exports.value.flatMap((one) => one.puzzles);

  // A small file is kept in memory, which spares it a reading.
  const isSmall = file.size <= MAX_TEXT_BYTES;
  const puzzles: PuzzleLog[] = [];
  let count = 0;
  for await (const text of textsAt(puzzleSpans, file)) {
    const log = readPuzzleLog(text, ++count);
    if (!log.ok) return log;
    if (isSmall) puzzles.push(log.value);
    await onProgress(FINDING_SHARE);
  }

  const games: StoredGame[] = [];
  const total = spans.length / 2;
  let notes = 0;
  count = 0;
  for await (const text of textsAt(spans, file)) {
    const game = readGame(text, version);
    count++;
    if (!game.ok) return total > 1 ? fail({ ...game.error, game: count }) : game;
    if (isSmall) games.push(game.value);
    if (isNote(game.value.id)) notes++;
    await onProgress(FINDING_SHARE + (1 - FINDING_SHARE) * (count / total));
  }
  const allGames = isSmall ? games : leftInFile<StoredGame>(spans, file, parseJson);
  if (!settings) return ok({ kind: 'games', form: 'json', games: allGames });
  return ok({
    kind: 'backup',
    games: allGames,
    notes,
    settings,
    puzzles: isSmall ? puzzles : leftInFile<PuzzleLog>(puzzleSpans, file, (text) => readPuzzleLog(text, 0)),
    transfers: exports.value.flatMap((one) => one.transfer ?? []),
  });
}
