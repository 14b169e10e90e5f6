import type { RulesName } from '../rules/index.ts';
import { countedGames, isWin, type ListedGame } from './counting.ts';

export type Trend = readonly { readonly at: number; readonly rate: number }[];

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  /** Wins without undo, restart or any help. */
  readonly cleanWins: number;
  readonly assistedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Only wins without help set these two records. */
  readonly bestTime: number | null;
  readonly fewestMoves: number | null;
  /** Indexed by shuffles used. The last entry also holds all higher counts. */
  readonly winsByShuffles: readonly number[];
  /** The win rate over the last `TREND_WINDOW` games. */
  readonly trend: Trend;
}

export const TREND_WINDOW = 20;
const TREND_POINTS = 60;
export const SHUFFLE_BARS = 5;

/** The mean of the last `window` rates, at up to `TREND_POINTS` moments. */
export function trendOf(rates: Trend, window: number): Trend {
  const points = Math.min(rates.length, TREND_POINTS);
  return Array.from({ length: points }, (_, point) => {
    const end = Math.ceil(((point + 1) * rates.length) / points);
    const recent = rates.slice(Math.max(0, end - window), end);
    return { at: rates[end - 1].at, rate: recent.reduce((sum, { rate }) => sum + rate, 0) / recent.length };
  });
}

export const gamesUnder = (listed: readonly ListedGame[], rules: RulesName | 'all'): ListedGame[] =>
  countedGames(listed).filter((game) => rules === 'all' || game.rules === rules);

const least = (values: number[]) => (values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null);

export function statisticsOf(listed: readonly ListedGame[], rules: RulesName | 'all'): Statistics {
  const games = gamesUnder(listed, rules);
  const wins = games.filter(isWin);
  const unaided = wins.filter(({ help }) => help === 'none');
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
    cleanWins: unaided.filter((game) => game.cleanWin).length,
    assistedWins: wins.filter(({ help }) => help === 'assisted').length,
    streak,
    bestStreak,
    bestTime: least(unaided.map((game) => game.clock)),
    fewestMoves: least(unaided.map((game) => game.moves)),
    winsByShuffles,
    trend: trendOf(
      games.map((game) => ({ at: game.endedAt, rate: Number(isWin(game)) })),
      TREND_WINDOW,
    ),
  };
}
