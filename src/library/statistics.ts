import type { RulesName } from '../rules/index.ts';
import { countedGames, isWin, type ListedGame } from './counting.ts';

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
  /** The win rate over the last `TREND_WINDOW` games, at up to `TREND_POINTS` moments. */
  readonly trend: readonly { readonly at: number; readonly rate: number }[];
}

export const TREND_WINDOW = 20;
const TREND_POINTS = 60;
export const SHUFFLE_BARS = 5;

function trendOf(games: readonly ListedGame[]): Statistics['trend'] {
  const points = Math.min(games.length, TREND_POINTS);
  return Array.from({ length: points }, (_, point) => {
    const end = Math.ceil(((point + 1) * games.length) / points);
    const recent = games.slice(Math.max(0, end - TREND_WINDOW), end);
    return { at: games[end - 1].endedAt, rate: recent.filter(isWin).length / recent.length };
  });
}

const least = (values: number[]) => (values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null);

export function statisticsOf(listed: readonly ListedGame[], rules: RulesName | 'all'): Statistics {
  const counted = countedGames(listed);
  const games = rules === 'all' ? counted : counted.filter((game) => game.rules === rules);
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
    trend: trendOf(games),
  };
}
