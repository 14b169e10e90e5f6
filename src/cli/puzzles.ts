import { randomInt } from 'node:crypto';
import { formatPosition, formatStep, MAX_DEAL, PUZZLE_LEVELS, type PuzzleLevel } from '../rules/index.ts';
import { makePuzzle, makeThemedPuzzle } from '../solver/index.ts';
import { print } from './terminal.ts';

export const THEMES = ['needed-here', 'leader-first', 'other-two'] as const;

export interface PuzzleOptions {
  readonly theme?: (typeof THEMES)[number];
  readonly level?: PuzzleLevel;
  readonly count?: number;
  readonly seed?: number;
}

const USUAL_COUNT = 10;

/** `gaps puzzles`: a line of JSON for each. Without a level or a theme they take the four in turn. */
export async function runPuzzles(options: PuzzleOptions): Promise<void> {
  const { theme, count = USUAL_COUNT, seed: firstSeed = randomInt(MAX_DEAL) } = options;
  for (let index = 0; index < count; index++) {
    const seed = (firstSeed + index) >>> 0;
    const themed = theme && makeThemedPuzzle(theme, seed, options.level);
    const { level, position, line, randomChance } =
      themed ?? makePuzzle(options.level ?? PUZZLE_LEVELS[index % PUZZLE_LEVELS.length], seed);
    const puzzle = { level, position: formatPosition(position), line: line.map(formatStep), seed, randomChance };
    await print(JSON.stringify({ ...puzzle, ...(themed && { theme, trap: formatStep(themed.trap) }) }));
  }
}
