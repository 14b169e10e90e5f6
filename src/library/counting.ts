import { bestOf, type GameResult, givenUpId, isFromBoard, isNote, type Summary } from '../game/index.ts';
import { type HelpByDeal, type HelpTimes, helpByDeal, openingOf, withHelp } from './help.ts';
import { familyId } from './identity.ts';

// Which games are listed, and which count. Every screen takes these rules from here, and they look at the logs alone.

export interface ListedGame extends Summary {
  /** These two have all the help that the player had at the deal. */
  readonly best: GameResult;
  readonly firstWin: GameResult | undefined;
  /** When it was first won, or else lost or given up. A game that is still open has no such time. */
  readonly endedAt: number | undefined;
  /** It went another way than the game it began as, and the other one counts for both. */
  readonly isCopy: boolean;
}

/** A deal of the player's in which nothing was moved or solved is not worth a row, unlike a board that they set up. */
export const isListed = (game: Summary): boolean =>
  !isNote(game.id) &&
  (game.origin === 'shared' || game.outcome !== 'untouched' || 'assisted' in game.helpedAt || isFromBoard(game));

/** It says nothing at all. */
export const isBlank = (game: Summary): boolean => !isListed(game) && !isNote(game.id) && !('hinted' in game.helpedAt);

export const isWin = (game: Summary): boolean => game.outcome === 'won';

export const isPlayed = (game: Summary): boolean => game.origin === 'own' && game.outcome !== 'untouched';

/** A game as its own log tells it, with any help from other games, and the time it was given up. */
export function listedGame(game: Summary, help?: HelpTimes, givenUpAt?: number): ListedGame {
  const results = game.results.map((result) => withHelp(result, help));
  const firstWin = results.find(({ isWon }) => isWon);
  const lostAt = results[0].isOver ? results[0].at : undefined;
  return { ...game, best: bestOf(results), firstWin, endedAt: firstWin?.at ?? givenUpAt ?? lostAt, isCopy: false };
}

/** Ties go by content, as a copy has different ids on different devices. */
const byContent = (a: Summary, b: Summary): number =>
  a.fingerprint - b.fingerprint || a.results[0].clock - b.results[0].clock;

export const latestFirst = (a: Summary, b: Summary): number => b.playedAt - a.playedAt || byContent(b, a);

const firstEndedFirst = (a: ListedGame, b: ListedGame): number =>
  (a.endedAt ?? Number.MAX_VALUE) - (b.endedAt ?? Number.MAX_VALUE) || latestFirst(a, b);

/** Of two copies, the one that stands for both: the first win, or else the first to end, or else the one last played. */
const standsBefore = (a: ListedGame, b: ListedGame) => (isWin(a) === isWin(b) ? firstEndedFirst(a, b) < 0 : isWin(a));

interface Entry {
  readonly game: ListedGame;
  readonly opening: string;
  readonly family: string;
  readonly givenUpId: string;
  /** What the other logs told about it. */
  readonly told: readonly (number | undefined)[];
}

/** A move changes one summary of thousands, so the entries of the others are kept for as long as they hold. */
const entries = new WeakMap<Summary, Entry>();

function entryOf(summary: Summary, helps: HelpByDeal, notedAt: ReadonlyMap<string, number>): Entry {
  const known = entries.get(summary);
  const keys = known ?? {
    opening: openingOf(summary),
    family: `${summary.origin} ${familyId(summary.id)}`,
    givenUpId: familyId(givenUpId(summary.id)),
  };
  const isOwn = summary.origin !== 'shared';
  const help = isOwn ? helps.get(keys.opening) : undefined;
  const givenUpAt = isOwn ? notedAt.get(keys.givenUpId) : undefined;
  const told = [help?.hinted, help?.assisted, givenUpAt];
  if (known?.told.every((time, place) => time === told[place])) return known;
  const entry = { ...keys, told, game: listedGame(summary, help, givenUpAt) };
  entries.set(summary, entry);
  return entry;
}

/** The games to list, each with what the other logs tell about it, last played first. */
export function listedGames(summaries: readonly Summary[], help = helpByDeal(summaries)): ListedGame[] {
  const notedAt = new Map<string, number>();
  for (const { id, dealtAt } of summaries) {
    if (isNote(id)) notedAt.set(familyId(id), Math.min(notedAt.get(familyId(id)) ?? dealtAt, dealtAt));
  }
  const listed = summaries.filter(isListed).map((summary) => entryOf(summary, help, notedAt));
  const originals = new Map<string, ListedGame>();
  for (const { game, family } of listed) {
    const known = originals.get(family);
    if (!known || standsBefore(game, known)) originals.set(family, game);
  }
  return listed
    .map(({ game, family }) => (originals.get(family) === game ? game : { ...game, isCopy: true }))
    .sort(latestFirst);
}

export type CountedGame = ListedGame & { readonly endedAt: number };

/** The games that count, oldest first: the player's own, once each, from their first ending or from being given up. */
export const countedGames = (games: readonly ListedGame[]): CountedGame[] =>
  games
    .filter((game): game is CountedGame => isPlayed(game) && !game.isCopy && game.endedAt !== undefined)
    .sort(firstEndedFirst);

/** The game that was played last but for this deal, if it was left in the middle and not given up. */
export function gameSetAside(games: readonly ListedGame[], deal: number): ListedGame | undefined {
  const last = games.find((game) => isPlayed(game) && game.deal !== deal);
  return last?.isInPlay && last.endedAt === undefined ? last : undefined;
}

/** The game that the player was in the middle of: the practice they played last, or else their last game. */
export function gameInProgress(games: readonly ListedGame[]): ListedGame | undefined {
  const played = games.filter(({ origin, outcome }) => origin !== 'shared' && outcome !== 'untouched');
  return [played[0], played.find(isPlayed)].find((game) => game?.isInPlay);
}
