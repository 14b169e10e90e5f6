import { exportBackup } from '../features/backup/exporting.ts';
import { importAll } from '../features/backup/importing.ts';
import { startLinkedFile } from '../features/backup/linkedFile.ts';
import { createTransfers } from '../features/backup/model/transfers.ts';
import { reportInterruptedImport } from '../features/backup/progress.ts';
import { DailyScreen } from '../features/daily/DailyScreen.tsx';
import { startHints } from '../features/hints/startHints.ts';
import { handLinksOver } from '../features/install/handingOver.ts';
import { showReminders } from '../features/install/reminders.ts';
import { LearnScreen } from '../features/learn/LearnScreen.tsx';
import { noteLessonDone } from '../features/lesson/guide.ts';
import { ProgressScreen } from '../features/progress/ProgressScreen.tsx';
import { mistakesFound } from '../features/puzzles/model/mistakes.ts';
import { createPuzzles } from '../features/puzzles/model/puzzles.ts';
import { afterEachGame } from '../features/review/model/afterGame.ts';
import { createReviews } from '../features/review/model/reviews.ts';
import { tableAdvice, tableDialog } from '../features/table/slots.ts';
import type { Library } from '../library/library.ts';
import { isVisible, onTouch } from '../platform/device.ts';
import { giveAttemptFeedback, giveGameFeedback } from '../platform/feedback.ts';
import { settings } from '../platform/settings.ts';
import { solver } from '../platform/solver.ts';
import { slot } from '../platform/webStorage.ts';
import { createEvaluator } from '../play/evaluator.ts';
import { createPuzzleLogs } from '../play/puzzleLogs.ts';
import type { Table } from '../play/table.ts';
import { openFileStore } from '../store/fileStore.ts';
import { openPuzzleStore } from '../store/puzzleStore.ts';
import { openReviewStore } from '../store/reviewStore.ts';
import { prepareFormatters } from '../text/format.ts';
import { SimpleFigure } from '../ui/board/deck/SimpleFigure.tsx';
import { HelpQuestion } from '../ui/library/helpQuestion.tsx';
import { tableSlots } from './tableSlots.tsx';

/** Makes the features' models and joins them to each other, and to the table. */
export function startFeatures(table: Table, library: Library) {
  const evaluator = createEvaluator(solver, { isVisible, onTouch });
  const puzzleLogs = createPuzzleLogs(openPuzzleStore(), slot('localStorage', 'unsaved-puzzles'));
  const puzzles = createPuzzles(evaluator, puzzleLogs, library, giveAttemptFeedback);
  const reviews = createReviews(evaluator, openReviewStore(), library, (...reviewed) =>
    puzzleLogs.add(mistakesFound(...reviewed)),
  );
  const owners = { table, library, puzzleLogs, settings };
  const stores = { ...owners, transfers: createTransfers(owners, slot('localStorage', 'transfers')) };
  const linkedFile = startLinkedFile(stores, openFileStore());
  const coach = startHints({ table, library }, evaluator, tableAdvice.set);
  const backUp = () => exportBackup(stores);

  giveGameFeedback(table);
  noteLessonDone(table);
  afterEachGame(table, (id) => reviews.enqueue([id]));
  handLinksOver(stores);
  showReminders({ ...stores, backUp, explainInstall: () => tableDialog.set('install') });
  void reportInterruptedImport(library);
  setTimeout(prepareFormatters);

  return {
    evaluator,
    HelpQuestion,
    SimpleFigure,
    /** They are one tap from the table, and so must not have to load then. */
    places: { daily: DailyScreen, learn: LearnScreen, progress: ProgressScreen },
    /** A screen names those that it needs in its props. */
    models: { puzzles, reviews, stores, linkedFile },
    slots: tableSlots({ stores, coach, reviews }),
    backUp,
    importAll: (inputs: readonly (string | Blob)[]) => importAll(inputs, stores),
  };
}

export type Features = ReturnType<typeof startFeatures>;
