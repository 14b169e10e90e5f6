import { foldChecked, type Game, type StoredGame } from '../game/index.ts';
import { fail, ok, type Setup } from '../rules/index.ts';
import { readBoards } from './bareBoard.ts';
import { readChallengeCode } from './challengeLink.ts';
import { readContinueCode } from './continueLink.ts';
import { isDealFragment, makeDealFragment, parseDealFragment } from './dealLink.ts';
import { readGameCode } from './gameLink.ts';
import { type Imported, MAX_LINK_CHARACTERS, type Read } from './imported.ts';
import { findCodes } from './linkCode.ts';
import { cleanLinks } from './pastedLinks.ts';
import { tidy } from './plainText.ts';
import { findPuzzleCode, readPuzzleCode } from './puzzleLink.ts';
import { type FoundLog, findLogs, lacksHeader, readLog } from './textLog.ts';

// Every form but JSON.

const MAX_DEAL_LINK_LENGTH = 1000;

/** Work that yields its progress, 0 to 1, so that the caller can pause it. */
type Reading<Value> = Generator<number, Read<Value>>;

const LINK_READERS = { game: readGameCode, continue: readContinueCode, challenge: readChallengeCode };
const LINK_KINDS = Object.keys(LINK_READERS) as Link['kind'][];

interface Link {
  readonly kind: keyof typeof LINK_READERS;
  readonly code: string;
}

const findLinks = (text: string): Link[] =>
  LINK_KINDS.flatMap((kind) => findCodes(text, kind).map((code) => ({ kind, code })));

const readLink = ({ kind, code }: Link): Read<StoredGame & { elapsed?: number }> => LINK_READERS[kind](code);

const areTooLong = (links: readonly Link[]) =>
  links.reduce((total, { code }) => total + code.length, 0) > MAX_LINK_CHARACTERS;

/** The first refusal refuses them all. */
function* readEach<Source, Value>(
  sources: readonly Source[],
  read: (source: Source) => Read<Value>,
  total = sources.length,
): Reading<Value[]> {
  const games: Value[] = [];
  for (const source of sources) {
    const game = read(source);
    if (!game.ok) return sources.length > 1 ? fail({ ...game.error, game: games.length + 1 }) : game;
    games.push(game.value);
    yield games.length / total;
  }
  return ok(games);
}

/** Beside a log, a link that cannot be read is prose, and a link to the same line adds nothing. */
function* readLogs(logs: readonly FoundLog[], links: readonly Link[]): Reading<Imported> {
  const read = yield* readEach(logs, readLog, logs.length + links.length);
  if (!read.ok) return read;
  const games = read.value;
  const ids = new Set(games.map((game) => game.id));
  for (const [index, link] of links.entries()) {
    const linked = readLink(link);
    if (linked.ok && !ids.has(linked.value.id)) games.push(linked.value);
    yield (logs.length + index + 1) / (logs.length + links.length);
  }
  return ok({ kind: 'games', form: 'text', games });
}

/** Beside a game link, the other kinds are games to watch too. */
function* readLinks(links: readonly Link[]): Reading<Imported> {
  const read = yield* readEach(links, readLink);
  // A challenge that travels with a game to continue is a part of the same link.
  if (!read.ok) return links[0].kind === 'continue' ? fail({ ...read.error, game: undefined }) : read;
  const games = read.value.map(({ id, events }) => ({ id, events }));
  if (links[0].kind === 'game') return ok({ kind: 'games', form: 'link', games });
  const fragment = links.map(({ kind, code }) => `${kind}=${code}`).join('&');
  return ok({ kind: 'invitation', games, fragment, elapsed: read.value[0].elapsed });
}

function readPuzzleLink(code: string): Read<Imported> {
  const puzzle = readPuzzleCode(code);
  return puzzle.ok ? ok({ kind: 'puzzle', puzzle: puzzle.value }) : puzzle;
}

/** The deal links in a text whose links are clean, each once and without its `#`. */
function findDealFragments(text: string): string[] {
  const words = text.split(/[\s<>"#]+/).filter((word) => word.length <= MAX_DEAL_LINK_LENGTH && /deal=/i.test(word));
  return Array.from(new Set(words)).filter(isDealFragment);
}

function readDealLinks(fragments: readonly string[]): Read<Imported> {
  const setups = new Map<string, Setup>();
  for (const fragment of fragments) {
    const setup = parseDealFragment(fragment);
    if (!setup.ok) return fail({ code: 'bad-setup', cause: setup.error });
    setups.set(makeDealFragment(setup.value.deal, setup.value.rules, setup.value.board), setup.value);
    if (setups.size > 1) return fail({ code: 'several-deals' });
  }
  const [setup] = setups.values();
  return ok({ kind: 'deal', ...setup });
}

/** Why a text with nothing to read in it is refused. */
export function refuse(text: string): Read<never> {
  const tail = text.trim().slice(-20).toLowerCase();
  if (tail === '') return fail({ code: 'empty' });
  const [, word = '?'] = /(?:^|#)([a-z]+)$/.exec(tail) ?? [];
  if (LINK_KINDS.some((kind) => kind.startsWith(word))) return fail({ code: 'cut-short', form: 'link' });
  if ('gaps log v'.startsWith(tail)) return fail({ code: 'cut-short', form: 'text' });
  return fail({ code: 'unrecognised' });
}

/** The text logs or the links with games in a tidied text, if it has any. `cleaned` is that text with clean links. */
export function* readGames(text: string, cleaned: string): Generator<number, Read<Imported> | undefined> {
  const logs = findLogs(text);
  const links = findLinks(cleaned);
  if (areTooLong(links)) return fail({ code: 'too-large', form: 'link' });
  if (logs.length > 0) return yield* readLogs(logs, links);
  return links.length > 0 ? yield* readLinks(links) : undefined;
}

/** The puzzle link, the deal link or the bare boards in a tidied text, if it has any. */
export function readSetups(text: string, cleaned: string): Read<Imported> | undefined {
  const puzzleCode = findPuzzleCode(cleaned);
  if (puzzleCode) return readPuzzleLink(puzzleCode);
  const isHeadless = lacksHeader(text);
  const fragments = isHeadless ? [] : findDealFragments(cleaned);
  // A bare deal number above a board is its heading, and no link.
  const isLinked = fragments.some((fragment) => !/^deal=\d+$/i.test(fragment) || cleaned.includes(`#${fragment}`));
  const boards = isLinked ? undefined : readBoards(text);
  if (fragments.length > 0 && !boards) return readDealLinks(fragments);
  // `gaps verify` prints a board under the words of a log, but with gaps and without an end.
  if (isHeadless && !(boards && text.includes('--') && !/\bend\b/i.test(text))) return fail({ code: 'no-header' });
  return boards?.ok ? ok({ kind: 'boards', boards: boards.value }) : boards;
}

/** The games that an address holds after its `#`. A screen needs them at once, so this does not pause. */
export function readAddress(fragment: string): Read<Imported> {
  const text = tidy(`#${fragment}`);
  const reading = readGames(text, cleanLinks(text));
  for (;;) {
    const turn = reading.next();
    if (turn.done) return turn.value ?? refuse(text);
  }
}

/** The game of an address's `game=…` fragment. */
export function gameOfLink(fragment: string): Read<Game> {
  const read = readAddress(fragment);
  if (!read.ok) return read;
  return read.value.kind === 'games' && read.value.form !== 'json'
    ? ok(foldChecked(read.value.games[0]))
    : fail({ code: 'damaged-link' });
}
