import {
  button,
  dealName,
  expect,
  expectDeal,
  expectPhase,
  openDeal,
  status,
  test,
  WITH_MOTION,
} from '../../support/browser/app.ts';
import { card, doubleTap, gapFor, typeLine } from '../../support/browser/board.ts';
import { expectStored, openNearEnd, storedEvents } from '../../support/browser/storage.ts';

// A slip of the finger must not cost a game or a clean win.

test.use(WITH_MOTION);

test('a double tap does not press what the first tap put under the finger', async ({ page }) => {
  await openDeal(page, 2);
  await doubleTap(page, button(page, 'New game'), () => page.getByRole('dialog').hover({ trial: true }));
  await expectDeal(page, 2);
  await doubleTap(page, button(page, 'Deal'), () => expect(page.getByRole('dialog')).toHaveCount(0));
  await expect(dealName(page)).not.toHaveText('Deal 2');
  await expect(status(page)).not.toContainText(/thinking|home|start a run|Shuffle now/);
});

test('a held suit letter asks for no hint, and a press that slides off plays nothing', async ({ page }) => {
  await openDeal(page, 2);
  await page.keyboard.press('5');
  for (const _ of [1, 2, 3]) await page.keyboard.down('h');
  await expect(status(page)).toHaveAttribute('data-tone', 'quiet');
  await gapFor(page, '9C').dragTo(button(page, 'Menu'));
  await card(page, '5D').click();
  await expectStored(page, 3);
  expect((await storedEvents(page)).map(({ move }) => move)).toEqual([undefined, '5H', '5D']);
});

test('a button that removes itself hands the focus to the board', async ({ page }) => {
  await typeLine(page, await openNearEnd(page, 'gaps: a loss'));
  await expect(page.getByRole('status')).toContainText('Lost');
  await button(page, 'Try this deal again').press('Enter');
  await expectPhase(page, 'playing');
  await expect(page.locator('.cell:focus')).toHaveCount(1);
});
