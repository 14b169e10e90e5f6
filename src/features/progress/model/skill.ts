import type { CountedGame, ListedGame } from '../../../library/counting.ts';
import { costsIn, HABITS, type Habit, lineKey, type Score } from '../../../library/reviewStore.ts';
import { type Trend, trendOf } from '../../../library/statistics.ts';
import { REASON_CODES, type ReasonCode } from '../../../rules/index.ts';

/** What reviews say of the games that count. */
export interface Skill {
  readonly reviewed: readonly ListedGame[];
  /** Latest first. */
  readonly unreviewed: readonly ListedGame[];
  /** Of each game that had a real decision, oldest first. */
  readonly accuracies: readonly number[];
  /** The mean accuracy, as a share, of the last `ACCURACY_WINDOW` games that had a real decision. */
  readonly trend: Trend;
  /** The most common first. */
  readonly mistakes: readonly { readonly code: ReasonCode; readonly count: number }[];
  /** What would have saved most in the latest games that were reviewed. */
  readonly habit: Habit | undefined;
}

export const ACCURACY_WINDOW = 5;

const GAMES_FOR_ADVICE = 10;

function costliestHabit(scores: readonly Score[]): Habit | undefined {
  const costs = scores.slice(-GAMES_FOR_ADVICE).flatMap(costsIn);
  const total = (one: Habit) => costs.reduce((sum, { habit, cost }) => (habit === one ? sum + cost : sum), 0);
  return HABITS.filter((habit) => total(habit) > 0).sort((a, b) => total(b) - total(a))[0];
}

/** A game that the coach played or solved says nothing of the player. */
export const showsSkill = ({ best }: ListedGame): boolean => best.help !== 'assisted';

export function skillOf(counted: readonly CountedGame[], scores: ReadonlyMap<string, Score>): Skill {
  const games = counted.filter(showsSkill);
  const [scored, unreviewed]: [{ game: CountedGame; score: Score }[], ListedGame[]] = [[], []];
  for (const game of games) {
    // The page is first drawn before any score is read, and then needs no key for each of thousands of games.
    const score = scores.size > 0 && scores.get(lineKey(game));
    if (score) scored.push({ game, score });
    else unreviewed.push(game);
  }
  const points = scored.flatMap(({ game, score }) =>
    typeof score.accuracy === 'number' ? [{ at: game.endedAt, rate: score.accuracy / 100 }] : [],
  );
  const reasons = scored.flatMap(({ score }) => score.reasons);
  return {
    reviewed: scored.map(({ game }) => game),
    unreviewed: unreviewed.reverse(),
    accuracies: scored.flatMap(({ score }) => score.accuracy ?? []),
    trend: trendOf(points, ACCURACY_WINDOW),
    mistakes: REASON_CODES.map((code) => ({ code, count: reasons.filter((reason) => reason === code).length }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count),
    habit: costliestHabit(scored.map(({ score }) => score)),
  };
}
