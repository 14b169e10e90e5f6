import { SETTLING_TRIES } from '../../src/features/puzzles/model/rating.ts';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../src/rules/index.ts';
import { makePuzzle } from '../../src/solver/index.ts';
import { percent, quantile, spreadOf, target, timed } from './figures.ts';
import { career, type Stock, standingAfter, stocked, successFrom } from './puzzlePlayers.ts';
import type { Setup } from './setup.ts';

const PUZZLES = 500;
const SIGHTS = [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.97];
const PLAYERS = 200;
const TRIES = 300;
const CHECKPOINTS = [SETTLING_TRIES, 100, TRIES];

function benchLevel(level: PuzzleLevel, seeds: readonly number[]): Stock[PuzzleLevel] {
  const runs = seeds.map((seed) => timed(() => makePuzzle(level, seed)));
  const times = runs.map(([, time]) => time);
  const puzzles = runs.map(([made]) => stocked(made));
  const median = (figure: (puzzle: (typeof puzzles)[number]) => number) => quantile(puzzles.map(figure), 0.5);
  const [chance, moves] = [median((one) => one.randomChance), median((one) => one.graded.movesToFinish)];
  console.log(`level ${level}, ${seeds.length} puzzles: random moves win ${percent(chance)}, ${moves} moves to make`);
  target(quantile(times, 0.95) < 500, '95% within 0.5 s', spreadOf(times));
  return puzzles;
}

function benchRating(stock: Stock): void {
  console.log(`rating, ${PLAYERS} players of each kind, after ${CHECKPOINTS.join(', ')} tries`);
  const ends = SIGHTS.map((sight, kind) => {
    const careers = Array.from({ length: PLAYERS }, (_, index) => career(stock, sight, TRIES, kind * PLAYERS + index));
    const standings = CHECKPOINTS.map((tries) => standingAfter(careers, tries));
    const ratings = standings.map(({ rating, deviation }) => `${rating.toFixed(0)} ± ${deviation.toFixed(0)}`);
    const success = percent(successFrom(careers, SETTLING_TRIES));
    console.log(`  sees ${percent(sight)} of right moves: ${ratings.join(', ')}, solves ${success}`);
    return careers.map((one) => one.ratings[TRIES - 1]);
  });
  const pairs = ends.slice(1).flatMap((stronger, kind) => stronger.map((rating, index) => rating > ends[kind][index]));
  const inOrder = pairs.filter(Boolean).length / pairs.length;
  target(inOrder >= 0.9, 'the stronger of two neighbouring kinds is rated higher 9 times in 10', percent(inOrder));
}

export function benchPuzzles({ deals }: Setup): void {
  const levels = PUZZLE_LEVELS.map((level) => [level, benchLevel(level, deals(PUZZLES))]);
  benchRating(Object.fromEntries(levels));
}
