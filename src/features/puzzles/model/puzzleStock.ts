import { randomDeal } from '../../../play/dealing.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { type MadePuzzle, PUZZLE_LEVELS, type PuzzleLevel } from '../../../rules/index.ts';

/** Keeps a puzzle of each level ready, as the next level is known only when the last puzzle has ended. */
export function createPuzzleStock(
  evaluator: Pick<Evaluator, 'makePuzzle'>,
): (level: PuzzleLevel) => Promise<MadePuzzle> {
  const ready = new Map<PuzzleLevel, MadePuzzle>();
  let isFilling = false;

  async function fill() {
    if (isFilling) return;
    isFilling = true;
    try {
      const lacking = () => PUZZLE_LEVELS.find((level) => !ready.has(level));
      for (let level = lacking(); level; level = lacking()) {
        ready.set(level, await evaluator.makePuzzle(level, randomDeal(), 'background'));
      }
    } catch {
      // The failure is reported when a puzzle is needed and none is ready.
    }
    isFilling = false;
  }

  return async (level) => {
    const puzzle = ready.get(level) ?? (await evaluator.makePuzzle(level, randomDeal(), 'awaited'));
    ready.delete(level);
    void fill();
    return puzzle;
  };
}
