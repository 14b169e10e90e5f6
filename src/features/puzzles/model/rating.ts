import { PUZZLE_LEVELS, type PuzzleLevel } from '../../../rules/index.ts';
import { type Attempt, decidedOf } from './attempt.ts';

// Elo's system, on a scale that the puzzles fix: a player who moves at random is rated 1,000.

const RANDOM_PLAYER = 1000;
const SCALE = 400;
export const FIRST_RATING = 1100;
/** With fewer first tries than this, the rating is called a rough guess. */
export const SETTLING_TRIES = 20;

const WANTED_SUCCESS = 2 / 3;
/** The generator's median for each level, as `npm run bench -- --only puzzles` prints it. */
const TYPICAL_RANDOM_CHANCE: Record<PuzzleLevel, number> = { 1: 0.5, 2: 0.2, 3: 0.055, 4: 0.011 };

const pointsFor = (chance: number) => SCALE * Math.log10(chance / (1 - chance));
const difficultyOf = (randomChance: number) => RANDOM_PLAYER - pointsFor(randomChance);

/** The first tries move the rating far, so that it finds its place soon, and later ones little, so that it stays there. */
const stakeAt = (tries: number) => 20 + 900 / (tries + 6);

export function ratingAfter(rating: number, tries: number, randomChance: number, isRight: boolean): number {
  const expected = 1 / (1 + 10 ** ((difficultyOf(randomChance) - rating) / SCALE));
  const change = Math.max(1, Math.round(stakeAt(tries) * (isRight ? 1 - expected : expected)));
  return Math.max(0, rating + (isRight ? change : -change));
}

/** The level to pose next, for a `roll` from 0 to 1. Between two levels it mixes them. */
export function levelFor(rating: number, roll: number): PuzzleLevel {
  const wanted = rating - pointsFor(WANTED_SUCCESS);
  const difficulties = PUZZLE_LEVELS.map((level) => difficultyOf(TYPICAL_RANDOM_CHANCE[level]));
  const isPassed = (index: number) =>
    index === 0 || wanted > difficulties[index - 1] + roll * (difficulties[index] - difficulties[index - 1]);
  return PUZZLE_LEVELS.findLast((_, index) => isPassed(index)) ?? 1;
}

export interface RatedTry {
  readonly id: string;
  readonly at: number;
  readonly turn: number;
  readonly isRight: boolean;
  /** The rating after it. */
  readonly rating: number;
  readonly change: number;
  /** The first tries in a row that were right, up to this one. */
  readonly streak: number;
}

/** After a fresh start the rating begins again, as if no puzzle had been tried. */
export function ratedTries(attempts: readonly Attempt[], freshStart = -1): RatedTry[] {
  const tries: RatedTry[] = [];
  for (const { id, source, randomChance, firstTry } of decidedOf(attempts)) {
    if (source !== 'rated' || randomChance === undefined || firstTry.turn <= freshStart) continue;
    const before = ratingOf(tries);
    const rating = ratingAfter(before, tries.length, randomChance, firstTry.isRight);
    const streak = firstTry.isRight ? (tries.at(-1)?.streak ?? 0) + 1 : 0;
    tries.push({ id, ...firstTry, rating, change: rating - before, streak });
  }
  return tries;
}

export const ratingOf = (tries: readonly RatedTry[]): number => tries.at(-1)?.rating ?? FIRST_RATING;
