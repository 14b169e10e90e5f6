import { PRESETS } from '../../../src/rules/index.ts';
import { agreeToHelp, button, expect, expectPhase, openDeal, status, test } from '../../support/browser/app.ts';
import { expectBoard } from '../../support/browser/board.ts';
import { newGame, play } from '../../support/games.ts';

const PARKING = '1&shuffles=2&twos=free&early=yes&fill=both';
const after = (words) => play(newGame(1, PRESETS['free-parking']), words);
const cell = (page, label) => page.getByRole('button', { name: label });

test('a gap with two cards and a card with two gaps are chosen by taps and by keys', async ({ page }) => {
  await openDeal(page, PARKING);
  await cell(page, /takes 9 of hearts or 10 of spades|takes jack of hearts or 9 of spades/)
    .first()
    .click();
  await expect(status(page)).toContainText('Choose a card for this gap.');
  await cell(page, /^9 of spades/).press('Enter');
  await expectBoard(page, after('9S+'));
  await page.keyboard.type('3d+');
  await expectBoard(page, after('9S+ 3D+'));
});

test('a hint finds a way, and giving up leads to the result and its review, through a reload', async ({ page }) => {
  await agreeToHelp(page);
  await openDeal(page, PARKING);
  await page.keyboard.type('9s');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/I found a way from here\. Play .+ next\./);
  await page.keyboard.press('Escape');
  await button(status(page), 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').press('Enter');
  await expectPhase(page, 'lost');
  await page.reload();
  await expect(page.locator('.result')).toContainText(/You gave up.*I found a way to win from the last board/s);
  await page.keyboard.press('u');
  await expectPhase(page, 'playing');
  await expectBoard(page, after('9S+'));
});

test('where no win is left, a hint names no move and offers to give up', async ({ page }) => {
  await agreeToHelp(page);
  await openDeal(page, '67&top=7&fill=both&shuffles=0');
  await page.keyboard.type('4s');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('There is no way to win from here.');
  await expect(status(page)).not.toContainText('next');
  await button(status(page), 'Give up').click();
  await expectPhase(page, 'lost');
  await expect(cell(page, /can move/)).toHaveCount(0);
});
