import { FIRST_RATING, levelFor, ratingAfter } from '../../src/features/puzzles/model/rating.ts';
import { generator, type MadePuzzle, type PuzzleLevel } from '../../src/rules/index.ts';
import { type Graded, gradeAll } from '../../src/solver/grading.ts';
import { mean } from './figures.ts';

// Simulated players for the rating. They play the real puzzles move by move, and know nothing of the rating's formula.

export type Stock = Record<PuzzleLevel, readonly { readonly randomChance: number; readonly graded: Graded }[]>;

export const stocked = ({ position, randomChance }: MadePuzzle): Stock[PuzzleLevel][number] => ({
  randomChance,
  graded: gradeAll(position, Number.POSITIVE_INFINITY).at(-1) as Graded,
});

/** At each move the player sees a right one with the chance `sight`, and otherwise picks any. */
function solves(graded: Graded, sight: number, roll: () => number): boolean {
  if (graded.randomChance === 0) return false;
  if (graded.movesToFinish === 0) return true;
  const isSeen = roll() < sight;
  const choices = graded.branches.filter(({ after }) => !isSeen || after.randomChance > 0);
  return solves(choices[Math.floor(roll() * choices.length)].after, sight, roll);
}

export interface Career {
  /** After each first try. */
  readonly ratings: readonly number[];
  readonly results: readonly boolean[];
}

export function career(stock: Stock, sight: number, tries: number, seed: number): Career {
  const next = generator(seed, 0);
  const roll = () => next() / 2 ** 32;
  const [ratings, results]: [number[], boolean[]] = [[], []];
  for (let tried = 0; tried < tries; tried++) {
    const rating = ratings.at(-1) ?? FIRST_RATING;
    const puzzles = stock[levelFor(rating, roll())];
    const { graded, randomChance } = puzzles[next() % puzzles.length];
    results.push(solves(graded, sight, roll));
    ratings.push(ratingAfter(rating, tried, randomChance, results[tried]));
  }
  return { ratings, results };
}

/** How these players stand after this many tries: their mean rating, and its standard deviation. */
export function standingAfter(careers: readonly Career[], tries: number) {
  const ratings = careers.map((one) => one.ratings[tries - 1]);
  const rating = mean(ratings);
  return { rating, deviation: Math.sqrt(mean(ratings.map((one) => (one - rating) ** 2))) };
}

export const successFrom = (careers: readonly Career[], firstTry: number): number =>
  mean(careers.flatMap(({ results }) => results.slice(firstTry).map(Number)));
