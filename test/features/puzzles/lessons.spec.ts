import { exampleOf } from '../../../src/features/puzzles/model/examples.ts';
import { LESSONS } from '../../../src/features/puzzles/model/lessons.ts';
import { puzzleStart } from '../../../src/puzzles/index.ts';
import { finishingLine, formatStep, legalMoves, playMove } from '../../../src/rules/index.ts';
import { solve } from '../../../src/solver/index.ts';
import { button, expect, status, test } from '../../support/browser/app.ts';
import { tapMove } from '../../support/browser/board.ts';
import { losingMovesAt } from '../../support/puzzles.ts';

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

async function openPuzzles(page, lesson) {
  await page.goto(`./#/puzzles/lesson-${lesson}`);
  for (const _ of exampleOf(lesson).stages.slice(1)) await button(page, 'Next').click();
  await button(page, 'Your turn').click();
}

test('a lesson goes from its example through its puzzles to one line, and stays done', async ({ page }) => {
  await openPuzzles(page, 'leave');
  for (const [place, puzzle] of LESSONS.leave.entries()) {
    await expect(page.getByRole('heading', { level: 1 })).toContainText(`${place + 1} of 3`);
    let position = puzzleStart(puzzle);
    for (const move of solve(position).line) {
      if (finishingLine(position)) break;
      await tapMove(page, formatStep(move));
      position = playMove(position, move);
    }
    await button(page, 'Next').click();
  }
  await expect(page.getByText('Lesson done.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Lesson done.')).toBeVisible();
  await page.getByRole('button', { name: 'Next lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Wait, then follow');
});

test('a puzzle keeps its reason on show, has its rules and keys, and unfolds for the keyboard', async ({ page }) => {
  await openPuzzles(page, 'plan');
  const start = puzzleStart(LESSONS.plan[0]);
  const [trap] = losingMovesAt(start);
  await expect(status(page)).toContainText('Win from here.');
  await tapMove(page, formatStep(trap));
  await expect(status(page)).toContainText('One move ruled out another');
  const lost = playMove(start, trap);
  await tapMove(page, formatStep(legalMoves(lost)[0]));
  await expect(status(page)).toContainText('One move ruled out another');

  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await expect(page.locator('[data-folded]')).toHaveCount(1);
  await page.locator('[data-cell="0"]').focus();
  await expect(page.locator('[data-folded]')).toHaveCount(0);
});

test('the released address of the lesson on shuffles leads to the one on level rows', async ({ page }) => {
  await page.goto('./#/puzzles/lesson-shuffle');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Keep the rows level');
});
