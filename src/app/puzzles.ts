import { createPuzzles, type Puzzles } from '../features/puzzles/model/puzzles.ts';
import { createPuzzleLogs } from '../library/puzzleLogs.ts';
import { puzzleFeedback } from '../platform/feedback.ts';
import { slot } from '../platform/webStorage.ts';
import type { Services } from '../play/services.ts';
import { openPuzzleStore } from '../store/puzzleStore.ts';

let puzzles: Puzzles | undefined;

/** Its logs can be added to before they have been read. */
export function puzzlesOf({ solver, settings }: Services): Puzzles {
  puzzles ??= createPuzzles(
    solver,
    createPuzzleLogs(openPuzzleStore(), slot('localStorage', 'unsaved-puzzles')),
    puzzleFeedback(settings),
  );
  return puzzles;
}

export async function loadPuzzles(services: Services): Promise<Puzzles> {
  await puzzlesOf(services).logs.load();
  return puzzlesOf(services);
}
