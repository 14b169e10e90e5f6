import { makeGameFragment } from '../../../src/share/index.ts';
import { AIM, button, expect, expectPhase, goTo, openDeal, status, test } from '../../support/browser/app.ts';
import { typeLine } from '../../support/browser/board.ts';
import { storedEvents } from '../../support/browser/storage.ts';
import { vector, vectorGame } from '../../support/games.ts';

const MINI = '6&shuffles=1&top=7';
const { words } = vector('mini: a win');
const question = (page) => page.getByRole('dialog', { name: 'Use help?' });

test('the first help of a deal is asked about once, and saying no costs nothing', async ({ page }) => {
  await openDeal(page, 2);
  await button(page, 'Hint').click();
  await expect(question(page)).toContainText('count as played with hints');
  await button(page, 'Not now').click();
  await typeLine(page, '9C');
  await expect.poll(async () => (await storedEvents(page)).map(({ type }) => type)).toEqual(['dealt', 'moved']);
  await button(page, 'Hint').click();
  await button(page, 'Use help').click();
  await expect(status(page)).toContainText(AIM);
  await page.reload();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
});

test('copying a friend’s win after watching it is assisted', async ({ page }) => {
  await openDeal(page, MINI);
  await goTo(page, `#${makeGameFragment(vectorGame('mini: a win'))}`);
  await expect(question(page)).toContainText('count as assisted');
  await button(page, 'Use help').click();
  await button(page, 'Last step').click();
  await goTo(page, '#/');
  await expectPhase(page, 'playing');
  await typeLine(page, words);
  await expect(page.locator('.result')).toContainText(/assist/i);
});
