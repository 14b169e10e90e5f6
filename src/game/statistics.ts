import type { RulesName } from '../rules/index.ts';
import { familyId } from './library.ts';
import type { Summary } from './summary.ts';

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  /** Wins without undo, restart or any help. */
  readonly cleanWins: number;
  readonly assistedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** These two leave out assisted wins. */
  readonly bestTime: number | null;
  readonly fewestMoves: number | null;
  /** Indexed by shuffles used. The last entry also holds all higher counts. */
  readonly winsByShuffles: readonly number[];
  /** The win rate over the last `TREND_WINDOW` games, at up to `TREND_POINTS` moments. */
  readonly trend: readonly { readonly at: number; readonly rate: number }[];
}

export const TREND_WINDOW = 20;
const TREND_POINTS = 60;
export const SHUFFLE_BARS = 5;

export const isWin = (game: Summary): boolean => game.outcome === 'won';
export const isPlayed = (game: Summary): boolean => game.origin === 'own' && game.outcome !== 'untouched';

/** Of two copies of a game, the one that stands for both: the first win, or else the one last played. */
export function better(a: Summary | undefined, b: Summary): Summary {
  if (!a) return b;
  if (isWin(a) !== isWin(b)) return isWin(a) ? a : b;
  return (isWin(a) ? a.endedAt <= b.endedAt : a.endedAt >= b.endedAt) ? a : b;
}

/**
 * The games that count, oldest first: the player's own, once each. A game left unfinished counts as not won, but the one
 * on the table is still open. While a practice game has the table, so is the one played before it.
 */
export function countedGames(summaries: readonly Summary[], onTable: Pick<Summary, 'id' | 'origin'>): Summary[] {
  const families = new Map<string, Summary>();
  const firstAssisted = new Map<number, number>();
  const assistedAt = (deal: number) => firstAssisted.get(deal) ?? Number.POSITIVE_INFINITY;
  for (const game of summaries) {
    if (isPlayed(game)) families.set(familyId(game.id), better(families.get(familyId(game.id)), game));
    if (game.assistedAt !== null) firstAssisted.set(game.deal, Math.min(assistedAt(game.deal), game.assistedAt));
  }
  const games = [...families.values()].sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));
  const open = onTable.origin === 'own' ? families.get(familyId(onTable.id)) : games.at(-1);
  return (
    games
      .filter((game) => game !== open || game.outcome !== 'unfinished')
      // Dealing the same cards again does not make the player forget what the coach showed.
      .map((game) => (assistedAt(game.deal) < game.endedAt ? { ...game, cleanWin: false, assisted: true } : game))
  );
}

function trendOf(games: readonly Summary[]): Statistics['trend'] {
  const points = Math.min(games.length, TREND_POINTS);
  return Array.from({ length: points }, (_, point) => {
    const end = Math.ceil(((point + 1) * games.length) / points);
    const recent = games.slice(Math.max(0, end - TREND_WINDOW), end);
    return { at: games[end - 1].endedAt, rate: recent.filter(isWin).length / recent.length };
  });
}

const least = (values: number[]) => (values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null);

/** `counted` comes from `countedGames`. */
export function statisticsOf(counted: readonly Summary[], rules: RulesName | 'all'): Statistics {
  const games = rules === 'all' ? counted : counted.filter((game) => game.rules === rules);
  const wins = games.filter(isWin);
  const unassisted = wins.filter((game) => !game.assisted);
  const winsByShuffles = Array<number>(SHUFFLE_BARS).fill(0);
  for (const { shuffles } of wins) winsByShuffles[Math.min(shuffles, SHUFFLE_BARS - 1)]++;
  let [streak, bestStreak] = [0, 0];
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: games.length,
    wins: wins.length,
    cleanWins: wins.filter((game) => game.cleanWin).length,
    assistedWins: wins.length - unassisted.length,
    streak,
    bestStreak,
    bestTime: least(unassisted.map((game) => game.clock)),
    fewestMoves: least(unassisted.map((game) => game.moves)),
    winsByShuffles,
    trend: trendOf(games),
  };
}
