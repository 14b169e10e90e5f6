import {
  agreeToHelp,
  button,
  expect,
  expectPhase,
  fact,
  fromMenu,
  openDeal,
  status,
  test,
} from '../../support/browser/app.ts';
import { typeLine } from '../../support/browser/board.ts';
import { openNearEnd } from '../../support/browser/storage.ts';
import { vector } from '../../support/games.ts';

// The rules of attempts are tested in test/game and test/library. These show that the screens follow them.

const result = (page) => page.locator('.result');

test('after a second try, Share offers the attempt that ended, and a new ending has the new help', async ({ page }) => {
  const { words } = vector('mini: a loss');
  await typeLine(page, await openNearEnd(page, 'mini: a loss'));
  const ending = await result(page).locator('.result-near b').innerText();
  await button(page, 'Try this deal again').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await expect(status(page)).toContainText('Undo brings your moves back');
  await fromMenu(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('This is an earlier try.');
  await expect(page.getByRole('dialog')).toContainText(ending);
  await page.keyboard.press('Escape');

  await agreeToHelp(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveAttribute('data-tone', 'hint');
  await typeLine(page, words);
  await expect(result(page)).toContainText(/hints/);
});

test('Share in mid-game says that the game is unfinished', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await fromMenu(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('The game is unfinished.');
});

test('a deal that opens lost shows its result', async ({ page }) => {
  await openDeal(page, '2775&shuffles=0');
  await expectPhase(page, 'lost');
  await button(result(page), 'Next game').click();
  await expect(page.locator('.table-bar')).not.toContainText('2775');
});
