import { parseSettings, type Settings, type StoredGame } from '../game/index.ts';
import { fail, ok } from '../rules/index.ts';
import type { Imported, Read, Reading } from './imported.ts';
import { type Outline, outlineJson } from './outlineJson.ts';
import { readEach, recordOfEvents } from './records.ts';
import { BACKUP_FORMAT, GAME_FORMAT, JSON_VERSION } from './writeJson.ts';

/** How much of the work is outlining. The rest is checking the games. */
const OUTLINE_SHARE = 0.1;

const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"(?:${GAME_FORMAT}|${BACKUP_FORMAT})"`);
export const OBJECT_START = /\{\s*"/;

export const holdsGapsJson = (text: string): boolean => FORMAT_FIELD.test(text);

type Fields = Readonly<Record<string, unknown>>;

/** The text starts with a bracket, so whatever parses has fields. */
function parseStrictly(text: string): Read<Fields> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return fail({ code: 'bad-json' });
  }
}

/** Deleting the last game or event in an editor leaves a comma behind. */
function parseFields(text: string): Read<Fields> {
  const fields = parseStrictly(text);
  return fields.ok ? fields : parseStrictly(text.replace(/,(?=\s*[\]}])/g, ''));
}

/** The text that an outline cut out here. A value that is no object or list stands for one without fields. */
const partAt = (placeholder: unknown, { parts }: Outline): string =>
  Array.isArray(placeholder) ? parts[placeholder[0]] : '{}';

interface Document {
  /** The JSON of each game, not yet parsed. */
  readonly games: readonly string[];
  /** Only a backup has them. */
  readonly settings?: Settings;
}

function settingsIn(data: unknown, outline: Outline): Settings {
  const rules = parseFields(partAt((data as Fields | null | undefined)?.rules, outline));
  return parseSettings(rules.ok && typeof data === 'object' ? { ...data, rules: rules.value } : data);
}

function documentOf(outline: Outline): Read<Document> {
  const envelope = parseFields(outline.envelope);
  if (!envelope.ok) return envelope;
  const { format, version, games, settings } = envelope.value;
  if (format !== GAME_FORMAT && format !== BACKUP_FORMAT) return fail({ code: 'foreign-json' });
  if (typeof version === 'number' && version > JSON_VERSION) {
    return fail({ code: 'newer-version', form: 'json', version: String(version) });
  }
  if (version !== JSON_VERSION) return fail({ code: 'bad-field', field: 'version' });
  if (!Array.isArray(games) || (format === GAME_FORMAT && games.length === 0)) {
    return fail({ code: 'bad-field', field: 'games' });
  }
  return ok({
    games: games.map((game) => partAt(game, outline)),
    settings: format === BACKUP_FORMAT ? settingsIn(settings, outline) : undefined,
  });
}

function readGame(text: string): Read<StoredGame> {
  const game = parseFields(text);
  return game.ok ? recordOfEvents(game.value.id, game.value.events) : game;
}

/** Where the next document starts, or -1 if only prose is left. */
function nextDocument(text: string, from: number): number {
  const rest = text.slice(from);
  const start = holdsGapsJson(rest) ? rest.search(OBJECT_START) : -1;
  return start < 0 ? start : from + start;
}

/** Reads every export in a text. Without one, it says what is wrong with the JSON that is there. */
export function* readJson(text: string): Reading<Imported> {
  const documents: Document[] = [];
  let start = nextDocument(text, 0);
  if (start < 0) start = text.search(/[{[]/);
  if (start < 0) return fail({ code: 'bad-json' });
  while (start >= 0) {
    const outline = yield* outlineJson(text, start, OUTLINE_SHARE);
    if (!outline.ok) return outline;
    const document = documentOf(outline.value);
    if (!document.ok) {
      // A stray bracket ends a document early, and what is left of it then lacks fields.
      const endedEarly = document.error.code === 'foreign-json' && holdsGapsJson(text.slice(outline.value.end));
      return endedEarly ? fail({ code: 'bad-json' }) : document;
    }
    documents.push(document.value);
    start = nextDocument(text, outline.value.end);
  }

  const sources = documents.flatMap((document) => document.games);
  const games = yield* readEach(sources, readGame, [OUTLINE_SHARE, 1]);
  if (!games.ok) return games;
  const [settings] = documents.flatMap((document) => document.settings ?? []).sort((a, b) => b.changedAt - a.changedAt);
  return ok(
    settings ? { kind: 'backup', games: games.value, settings } : { kind: 'games', form: 'json', games: games.value },
  );
}
