import { randomDeal } from '../../../play/dealing.ts';
import type { Solver } from '../../../play/solver.ts';
import { type MadePuzzle, PUZZLE_LEVELS, type PuzzleLevel } from '../../../rules/index.ts';

/** Keeps a puzzle of each level ready, as the next level is known only when the last puzzle has ended. */
export function createPuzzleStock(solver: Pick<Solver, 'makePuzzle'>): (level: PuzzleLevel) => Promise<MadePuzzle> {
  const ready = new Map<PuzzleLevel, MadePuzzle>();
  const make = (level: PuzzleLevel) => solver.makePuzzle(level, randomDeal(), new AbortController().signal);
  let isFilling = false;

  /** One at a time, so that one worker does it all. */
  async function fill() {
    if (isFilling) return;
    isFilling = true;
    try {
      const lacking = () => PUZZLE_LEVELS.find((level) => !ready.has(level));
      for (let level = lacking(); level; level = lacking()) ready.set(level, await make(level));
    } catch {
      // The failure is reported when a puzzle is needed and none is ready.
    }
    isFilling = false;
  }

  return async (level) => {
    const puzzle = ready.get(level) ?? (await make(level));
    ready.delete(level);
    void fill();
    return puzzle;
  };
}
