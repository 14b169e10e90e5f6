import { bestOf, type GameResult, givenUpId, isFromBoard, isNote, type Summary } from '../game/index.ts';
import { type HelpTimes, helpByDeal, openingOf, withHelp } from './help.ts';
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

/** The copies of a game, and the notes about it, share this. */
const familyOf = (id: string, deal: number) => `${deal} ${familyId(id)}`;

/**
 * The games to list, each with what the other logs tell about it, last played first. Logs tell only of their own deal, so
 * deals can be listed apart.
 */
export function listedGames(summaries: readonly Summary[], help = helpByDeal(summaries)): ListedGame[] {
  const notedAt = new Map<string, number>();
  for (const { id, deal, dealtAt } of summaries) {
    if (isNote(id)) notedAt.set(familyOf(id, deal), Math.min(notedAt.get(familyOf(id, deal)) ?? dealtAt, dealtAt));
  }
  const originals = new Map<string, ListedGame>();
  const listed = summaries.filter(isListed).map((summary) => {
    const { id, deal, origin } = summary;
    const game =
      origin === 'shared'
        ? listedGame(summary)
        : listedGame(summary, help.get(openingOf(summary)), notedAt.get(familyOf(givenUpId(id), deal)));
    const family = `${origin} ${familyOf(id, deal)}`;
    const known = originals.get(family);
    if (!known || standsBefore(game, known)) originals.set(family, game);
    return { game, family };
  });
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
