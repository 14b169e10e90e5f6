import { agreeToHelp, button, expect, openDeal, status, test, withSettings } from '../../support/browser/app.ts';
import { boardOf, card, expectBoard, marksOf, typeLine } from '../../support/browser/board.ts';
import { storedEvents } from '../../support/browser/storage.ts';

test.beforeEach(({ page }) => agreeToHelp(page));

test('a tap on the card that a hint aims at shows how, and "Why wait?" shows what is lost', async ({ page }) => {
  await openDeal(page, 2);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('2♣ can start a run in 2 moves. 5♥ should wait.');
  await card(page, '2C').click();
  await expect(status(page)).toContainText('9♣ opens the way for 2♣ to start a run.');
  await button(page, 'Why wait').click();
  await expect(status(page)).toContainText(/If 5♥ .* (Your chance falls|Then you cannot win)/);
  expect((await marksOf(page))['5H']).toMatch(/^wait/);

  const [board, events] = [await boardOf(page), await storedEvents(page)];
  await button(page, 'Show me').press('Enter');
  await expect.poll(() => boardOf(page)).not.toEqual(board);
  await card(page, '9C').click();
  await expectBoard(page, board);
  expect(await storedEvents(page)).toEqual(events);
});

test('a warning is not drawn on the cards of the next shuffle', async ({ page, context }) => {
  await withSettings(context, { warnCostly: true });
  await openDeal(page, '4&shuffles=1&top=7');
  await typeLine(page, '5H 7H 4H 4C 3C 2D/3 5S');
  await expect(status(page)).toContainText('costly');
  await button(page, 'Shuffle').last().click();
  await expect(status(page)).not.toContainText('costly');
  expect(Object.values(await marksOf(page)).join()).not.toContain('wait');
});
