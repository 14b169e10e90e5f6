import { FIRST_FULL_GAME, LESSON } from '../../../src/features/lesson/model/deals.ts';
import { commandFor, NO_TIME, perform, positionOf } from '../../../src/game/index.ts';
import { cardName, legalSteps } from '../../../src/rules/index.ts';
import { button, expect, expectDeal, fromMenu, openDeal, status, test } from '../../support/browser/app.ts';
import { card, expectBoard, typeLine } from '../../support/browser/board.ts';
import { newGame, play, unwrap } from '../../support/games.ts';

test('a first visit is taught by a game that it wins, through a reload, and is offered a full one', async ({
  page,
}) => {
  await page.goto('./');
  await expect(status(page)).toContainText('Tap 3♦ to move it below 2♦.');
  await card(page, '7H').click();
  await expect(status(page)).toContainText('7♥ needs a gap');
  let game = newGame(LESSON.deal, LESSON.rules);
  for (let [step] = legalSteps(positionOf(game)); step; [step] = legalSteps(positionOf(game))) {
    if (step === 'shuffle') {
      await page.reload();
      await expect(status(page)).toContainText('every gap is dead. Tap Shuffle');
    }
    await (step === 'shuffle' ? button(page, 'Shuffle') : card(page, cardName(step.card))).press('Enter');
    game = unwrap(perform(game, commandFor(step), NO_TIME));
  }
  await expect(page.locator('.result')).toContainText(/Your first win!.*Every day brings a new deal/);
  await button(page, 'Play a full game').click();
  await expectDeal(page, FIRST_FULL_GAME.deal);
  await expect(page.locator('.notice')).toHaveCount(0);
  await fromMenu(page, 'Learn');
  await expect(page.locator('[data-done]')).toContainText('How to play');
});

test('one tap skips the lesson', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Skip lesson').click();
  await expectDeal(page, FIRST_FULL_GAME.deal);
});

test('a link goes straight to its deal, and a lesson taken in mid-game leads back to that game', async ({ page }) => {
  await openDeal(page, 2);
  await expect(button(page, 'How to play')).toBeVisible();
  await typeLine(page, '9C');
  await fromMenu(page, 'Learn');
  await page.getByRole('link', { name: 'How to play' }).click();
  await expect(status(page)).toContainText('Tap 3♦');
  await card(page, '3D').click();
  await button(page, 'Go on with my game').click();
  await expectBoard(page, play(newGame(2), '9C'));
});
