import { randomInt } from 'node:crypto';
import { formatPosition, formatStep, MAX_DEAL, PUZZLE_LEVELS, type PuzzleLevel } from '../rules/index.ts';
import { makePuzzle } from '../solver/index.ts';
import { print } from './terminal.ts';

export interface PuzzleOptions {
  readonly level?: PuzzleLevel;
  readonly count?: number;
  readonly seed?: number;
}

const USUAL_COUNT = 10;

/** `gaps puzzles`: a line of JSON for each. Without a level they take the four in turn. */
export async function runPuzzles(options: PuzzleOptions): Promise<void> {
  const { count = USUAL_COUNT, seed: firstSeed = randomInt(MAX_DEAL) } = options;
  for (let index = 0; index < count; index++) {
    const [level, seed] = [options.level ?? PUZZLE_LEVELS[index % PUZZLE_LEVELS.length], (firstSeed + index) >>> 0];
    const { position, line, randomChance } = makePuzzle(level, seed);
    await print(
      JSON.stringify({ level, position: formatPosition(position), line: line.map(formatStep), seed, randomChance }),
    );
  }
}
