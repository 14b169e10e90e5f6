import {
  foldChecked,
  type Game,
  type GameResult,
  type Help,
  isAssistance,
  isFromBoard,
  type NodeId,
  resultAt,
  type Summary,
} from '../game/index.ts';
import { setupOf } from '../rules/index.ts';
import { CHALLENGE } from '../share/imported.ts';
import { familyId } from './identity.ts';

// Which games are listed, which count, and what help each had. Every screen takes these rules from here, and they look
// at the logs alone.

export interface ListedGame extends Summary {
  readonly help: Help;
  /** It went another way than the game it began as, and the other one counts for both. */
  readonly isCopy: boolean;
}

const TRACE = 'seen-';

/**
 * What stays of a deleted game in which the coach assisted: a log with the deal and that one event. The player has
 * still seen what they saw, so later wins of the deal stay assisted.
 */
export function traceOf(game: Game): Game | undefined {
  const { deal, origin, events } = game;
  const help = events.find((event) => event.type === 'helped' && isAssistance(event.kind));
  if (!help || origin === 'shared') return undefined;
  const stamp = { at: help.at, clock: 0 };
  return foldChecked({
    id: `${TRACE}${deal}-${help.at.toString(36)}`,
    events: [
      { type: 'dealt', ...setupOf(game), origin: 'practice', ...stamp },
      { ...help, ...stamp },
    ],
  });
}

/** A deal of the player's in which nothing was moved or shown. It says nothing, unlike a board that they set up. */
export const isBlank = (game: Summary): boolean =>
  game.origin !== 'shared' && game.outcome === 'untouched' && game.assistedAt === null && !isFromBoard(game);

export const isListed = (game: Summary): boolean => !isBlank(game) && !game.id.startsWith(TRACE);
export const isWin = (game: Summary): boolean => game.outcome === 'won';
export const isPlayed = (game: Summary): boolean => game.origin === 'own' && game.outcome !== 'untouched';

/** Oldest first. Ties go by content, as a copy has different ids on different devices. */
const byEnd = (a: Summary, b: Summary): number =>
  a.endedAt - b.endedAt || a.fingerprint - b.fingerprint || a.clock - b.clock;

/** Of two games, the one that stands for both: the first win, or else the one last played. */
export function better<Entry extends Summary>(a: Entry | undefined, b: Entry): Entry {
  if (!a) return b;
  if (isWin(a) !== isWin(b)) return isWin(a) ? a : b;
  return (isWin(a) ? byEnd(a, b) <= 0 : byEnd(a, b) >= 0) ? a : b;
}

const ownHelp = ({ assisted, hinted }: Summary): Help => (assisted ? 'assisted' : hinted ? 'hinted' : 'none');

/** A game that is not in the library, so that only its own log tells about it. */
export const standingAlone = (game: Summary): ListedGame => ({ ...game, help: ownHelp(game), isCopy: false });

/** Games with the same one began with the same cards in the same places. */
const openingOf = ({ deal, layout }: Summary) => (layout ? `${deal} ${layout}` : deal);

/** The games to list, each with what the others tell about it, last played first. */
export function listedGames(summaries: readonly Summary[]): ListedGame[] {
  const firstAssisted = new Map<string | number, number>();
  const assistedAt = (game: Summary) => firstAssisted.get(openingOf(game)) ?? Number.POSITIVE_INFINITY;
  const originals = new Map<string, Summary>();
  const keyOf = ({ origin, id }: Summary) => `${origin} ${familyId(id)}`;
  const listed = summaries.filter(isListed);
  for (const game of listed) originals.set(keyOf(game), better(originals.get(keyOf(game)), game));
  for (const game of summaries) {
    const { origin, assistedAt: at } = game;
    if (origin !== 'shared' && at !== null) firstAssisted.set(openingOf(game), Math.min(assistedAt(game), at));
  }

  function helpIn(game: Summary): Help {
    // Dealing the same cards again does not make the player forget what the coach showed.
    return game.origin !== 'shared' && assistedAt(game) < game.endedAt ? 'assisted' : ownHelp(game);
  }

  const counting = new Set(originals.values());
  return listed.map((game) => ({ ...game, help: helpIn(game), isCopy: !counting.has(game) })).sort(latestFirst);
}

export const latestFirst = (a: Summary, b: Summary): number => b.playedAt - a.playedAt || byEnd(b, a);

/**
 * The games that count, oldest first: the player's own, once each. An unfinished game counts as not won once another
 * has a later move, so only the last can still be open. A loss stays one through a restart, until the game is won.
 */
export function countedGames(games: readonly ListedGame[]): ListedGame[] {
  const own = games.filter((game) => isPlayed(game) && !game.isCopy).sort(byEnd);
  const last = own.at(-1);
  return last?.outcome === 'unfinished' && !last.wasLost ? own.slice(0, -1) : own;
}

/** The game that the player was in the middle of: the practice they played last, or else their open game. */
export function gameInProgress(games: readonly ListedGame[]): ListedGame | undefined {
  const played = games.filter(({ origin, outcome }) => origin !== 'shared' && outcome !== 'untouched').sort(byEnd);
  return [played.at(-1), played.findLast(isPlayed)].find((game) => game?.outcome === 'unfinished');
}

/** The player played it from its first position. Every game from a board is filed as practice. */
export const isAttempt = (game: Summary): boolean =>
  game.origin === 'own' || (game.origin === 'practice' && isFromBoard(game));

export const dealKey = ({ deal, rules, layout = '' }: Summary): string => `${deal} ${rules} ${layout}`;

/** The player's result at a line's end, with what the coach showed them of this deal in another game. */
export function ownResult(game: Game, end: NodeId, games: readonly ListedGame[]): GameResult {
  const result = resultAt(game, end);
  const listed = games.find(({ id }) => id === game.id);
  return listed?.help === 'assisted' && !listed.assisted ? { ...result, help: 'assisted' } : result;
}

export const isChallenge = ({ id, origin }: Pick<Summary, 'id' | 'origin'>): boolean =>
  origin === 'shared' && familyId(id).startsWith(CHALLENGE);
