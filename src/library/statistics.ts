import { type GameResult, isFullSize } from '../game/index.ts';
import { PRESET_NAMES, type RulesName } from '../rules/index.ts';
import { type CountedGame, isWin } from './counting.ts';

export type Trend = readonly { readonly at: number; readonly rate: number }[];

/** Only wins without help set them. */
export interface Records {
  readonly rules: RulesName;
  readonly bestTime: number;
  readonly fewestMoves: number;
}

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  /** Wins without undo, restart or any help. */
  readonly cleanWins: number;
  readonly assistedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** For each preset that has any, so that a short game never sets the record of a long one. */
  readonly records: readonly Records[];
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

export const gamesUnder = (games: readonly CountedGame[], rules: RulesName | 'all'): readonly CountedGame[] =>
  rules === 'all' ? games : games.filter((game) => game.rules === rules);

/** Records come from a game's first win. */
type Win = CountedGame & { readonly firstWin: GameResult };

function recordsOf(wins: readonly Win[]): Records[] {
  const records = new Map<RulesName, Records>();
  for (const win of wins) {
    const { rules, firstWin } = win;
    // Custom rules come in every size, and only games of the full size are compared.
    if (rules === 'custom' && !isFullSize(win)) continue;
    const { bestTime = firstWin.clock, fewestMoves = firstWin.moves } = records.get(rules) ?? {};
    records.set(rules, {
      rules,
      bestTime: Math.min(bestTime, firstWin.clock),
      fewestMoves: Math.min(fewestMoves, firstWin.moves),
    });
  }
  return [...PRESET_NAMES, 'custom' as const].flatMap((rules) => records.get(rules) ?? []);
}

export function statisticsOf(games: readonly CountedGame[]): Statistics {
  const wins = games.filter((game): game is Win => game.firstWin !== undefined);
  const unaided = wins.filter(({ firstWin }) => firstWin.help === 'none');
  const winsByShuffles = Array<number>(SHUFFLE_BARS).fill(0);
  for (const { firstWin } of wins) winsByShuffles[Math.min(firstWin.shuffles, SHUFFLE_BARS - 1)]++;
  let [streak, bestStreak] = [0, 0];
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: games.length,
    wins: wins.length,
    cleanWins: unaided.filter(({ firstWin }) => firstWin.isStraight).length,
    assistedWins: wins.filter(({ firstWin }) => firstWin.help === 'assisted').length,
    streak,
    bestStreak,
    records: recordsOf(unaided),
    winsByShuffles,
    trend: trendOf(
      games.map((game) => ({ at: game.endedAt, rate: Number(isWin(game)) })),
      TREND_WINDOW,
    ),
  };
}
