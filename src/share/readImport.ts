import { foldChecked, type Game, type StoredGame } from '../game/index.ts';
import { fail, ok, type Setup } from '../rules/index.ts';
import { readBoards } from './bareBoard.ts';
import { readChallengeCode } from './challengeLink.ts';
import { readEach } from './checkGame.ts';
import { readContinueCode } from './continueLink.ts';
import { isDealFragment, parseDealFragment, unescapeSigns } from './dealLink.ts';
import { readGameCode } from './gameLink.ts';
import {
  type Imported,
  MAX_BACKUP_BYTES,
  MAX_LINK_CHARACTERS,
  MAX_TEXT_BYTES,
  type Read,
  type ReadError,
  type Reading,
} from './imported.ts';
import { findCodes } from './linkCode.ts';
import { decode, HEAD_LENGTH, looksBinary, tidy } from './plainText.ts';
import { findPuzzleCode, readPuzzleCode } from './puzzleLink.ts';
import { holdsGapsJson, OBJECT_START, readJson } from './readJson.ts';
import { type FoundLog, findLogs, LOG_HEADER, lacksHeader, readLog } from './textLog.ts';
import { makeDealFragment } from './writeDealLink.ts';

const MAX_DEAL_LINK_LENGTH = 1000;

const startsAsJson = (text: string) => /^(?:```\w*)?\s*(?:\{|\[\s*(?:[[{"\d\]-]|$))/.test(text.trimStart());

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

/** Beside a log, a link that cannot be read is prose, and a link to the same line adds nothing. */
function* readLogs(logs: readonly FoundLog[], links: readonly Link[]): Reading<Imported> {
  const share = logs.length / (logs.length + links.length);
  const read = yield* readEach(logs, readLog, [0, share]);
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
  const read = yield* readEach(links, readLink, [0, 1]);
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

/** Each word that could be a deal link, from after its `#` and without the punctuation around it. */
function findDealFragments(text: string): string[] {
  const words = text.split(/[\s<>()[\]{}"'`*]+/).filter((word) => word.length <= MAX_DEAL_LINK_LENGTH);
  return Array.from(new Set(words.filter((word) => /deal=/i.test(word))), (word) => {
    let end = word.length;
    while (!/[a-z\d=]/i.test(word[end - 1])) end--;
    return word.slice(word.lastIndexOf('#', end) + 1, end);
  }).filter(isDealFragment);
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
function refuse(text: string): Read<never> {
  const tail = text.trim().slice(-20).toLowerCase();
  if (tail === '') return fail({ code: 'empty' });
  const [, word = '?'] = /(?:^|#)([a-z]+)$/.exec(tail) ?? [];
  if (LINK_KINDS.some((kind) => kind.startsWith(word))) return fail({ code: 'cut-short', form: 'link' });
  if ('gaps log v'.startsWith(tail)) return fail({ code: 'cut-short', form: 'text' });
  return fail({ code: 'unrecognised' });
}

/** Why an input that is larger than a text log is refused, unless it may be JSON. Its start tells. */
export function largeInputError(input: string | Uint8Array): ReadError | undefined {
  const raw = decode(typeof input === 'string' ? input.slice(0, HEAD_LENGTH) : input.subarray(0, HEAD_LENGTH));
  const head = tidy(raw);
  if (holdsGapsJson(head)) return undefined;
  if (looksBinary(raw)) return { code: 'binary' };
  const mayBeJson = !LOG_HEADER.test(head) && (startsAsJson(head) || OBJECT_START.test(head));
  return mayBeJson ? undefined : { code: 'too-large', form: 'text' };
}

/** Keeps pauses short and memory low on a backup. A text log is one slice, and JSON does not mind where it is cut. */
function* tidyInSlices(text: string): Generator<number, string> {
  const slices: string[] = [];
  for (let start = 0; start < text.length; start += MAX_TEXT_BYTES) {
    yield 0;
    slices.push(tidy(text.slice(start, start + MAX_TEXT_BYTES)));
  }
  return slices.join('');
}

/**
 * Reads a deal link, a puzzle link, links with games, text logs, JSON or bare boards, and finds out for itself which it has.
 * It returns only when every move of every game has been checked, and never throws.
 */
export function* readImport(input: string | Uint8Array): Reading<Imported> {
  if (input.length > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  const isLarge = input.length > MAX_TEXT_BYTES;
  const error = isLarge && largeInputError(input);
  if (error) return fail(error);
  const raw = decode(input);
  const text = yield* tidyInSlices(raw);
  if (isLarge || holdsGapsJson(text)) return yield* readJson(text);

  const unescaped = unescapeSigns(text);
  const logs = findLogs(text);
  const links = findLinks(unescaped);
  if (areTooLong(links)) return fail({ code: 'too-large', form: 'link' });
  if (logs.length > 0) return yield* readLogs(logs, links);
  if (looksBinary(raw)) return fail({ code: 'binary' });
  if (links.length > 0) return yield* readLinks(links);
  const puzzleCode = findPuzzleCode(unescaped);
  if (puzzleCode) return readPuzzleLink(puzzleCode);
  const isHeadless = lacksHeader(text);
  const fragments = isHeadless ? [] : findDealFragments(unescaped);
  // A bare deal number above a board is its heading, and no link.
  const isLinked = fragments.some((fragment) => !/^deal=\d+$/i.test(fragment) || unescaped.includes(`#${fragment}`));
  const boards = isLinked ? undefined : readBoards(text);
  if (fragments.length > 0 && !boards) return readDealLinks(fragments);
  // `gaps verify` prints a board under the words of a log, but with gaps and without an end.
  if (isHeadless && !(boards && text.includes('--') && !/\bend\b/i.test(text))) return fail({ code: 'no-header' });
  if (boards) return boards.ok ? ok({ kind: 'boards', boards: boards.value }) : boards;
  return startsAsJson(text) ? yield* readJson(text) : refuse(text);
}

/** `readImport`, run to its end without a pause. */
export function readImportNow(input: string | Uint8Array): Read<Imported> {
  const reading = readImport(input);
  for (;;) {
    const turn = reading.next();
    if (turn.done) return turn.value;
  }
}

/** The game of an address's `game=…` fragment. */
export function gameOfLink(fragment: string): Read<Game> {
  const read = readImportNow(`#${fragment}`);
  if (!read.ok) return read;
  return read.value.kind === 'games' ? ok(foldChecked(read.value.games[0])) : fail({ code: 'damaged-link' });
}
