import {
  AIM,
  button,
  chooseBackup,
  dealName,
  expect,
  expectDeal,
  expectPhase,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  WITH_MOTION,
} from '../../support/browser/app.ts';
import { card, centreOf, expectBoard, gapAt, gapFor, marksOf, typeLine } from '../../support/browser/board.ts';
import { storageSwitch } from '../../support/browser/faults.ts';
import { backupOf, expectStored, restore, storedEvents, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play, someGames, timedGame } from '../../support/games.ts';

// A slip of the finger, or a moment's trouble, must not cost a game or a clean win.

/** Two presses on one spot, 150 ms apart by their own clocks however long the page takes between them. */
async function doubleTap(page, control, between) {
  const [x, y] = await centreOf(control);
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left', clickCount: 1 });
    }
    await between();
  }
}

test.use(WITH_MOTION);

test('a double tap does not press what the first tap put under the finger', async ({ page }) => {
  await openDeal(page, 2);
  await doubleTap(page, button(page, 'New game'), () => page.getByRole('dialog').hover({ trial: true }));
  await expectDeal(page, 2);
  await doubleTap(page, button(page, 'Deal'), () => expect(page.getByRole('dialog')).toHaveCount(0));
  await expect(dealName(page)).not.toHaveText('Deal 2');
  await expect(status(page)).not.toContainText(/thinking|home|start a run|Shuffle now/);
});

test('a double click deletes one game, which can be put back after a visit elsewhere', async ({ page }) => {
  await restore(page, someGames());
  const before = await withDatabase(page);
  await goTo(page, '#/history');
  await button(page, 'Delete').nth(1).dblclick();
  await expect(page.getByText('Deal 16 was deleted')).toBeVisible();
  await expect.poll(async () => (await withDatabase(page)).summaries.length).toBe(4);
  await page.getByRole('link', { name: 'Watch' }).first().click();
  // Until the replay has loaded, the button would be History's.
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Undo delete').click();
  await expect.poll(() => withDatabase(page)).toEqual(before);
});

test('a delete that fails keeps the unsaved moves', async ({ page }) => {
  const storage = await storageSwitch(page);
  await openDeal(page, 2);
  await goTo(page, '#/history');
  await expect(page.getByText('No games yet')).toBeVisible();
  await goTo(page, '#/');
  await storage.refuse({ writesOnly: true });
  await card(page, '9C').click();
  await goTo(page, '#/history');
  await expect(page.getByRole('article')).toContainText('1 move');
  await button(page, 'Delete').click();
  await expect(notice(page, 'Nothing was changed')).toBeVisible();
  await storage.allow();
  await expectStored(page, 2);
});

test('storage that fails only at the start gives the game in progress back', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await expectStored(page, 2);
  const storage = await storageSwitch(page, { refusedFromStart: true });
  await page.reload();
  await expect(notice(page, 'could not be read')).toBeVisible();
  await storage.allow();
  await expectBoard(page, play(newGame(2), '9C'));
  await expect(page.locator('.notice')).toHaveCount(0);
  expect((await withDatabase(page)).summaries).toHaveLength(1);
});

test('a held suit letter asks for no hint, and a press that slides off plays nothing', async ({ page }) => {
  await openDeal(page, 2);
  await page.keyboard.press('5');
  for (const _ of [1, 2, 3]) await page.keyboard.down('h');
  await expect(status(page)).toContainText('can move');
  await gapFor(page, '9C').dragTo(button(page, 'Menu'));
  await card(page, '5D').click();
  await expectStored(page, 3);
  expect((await storedEvents(page)).map(({ move }) => move)).toEqual([undefined, '5H', '5D']);
});

test('a hint ends an open choice, and a dialog stops the coach', async ({ page }) => {
  await openDeal(page, 1);
  await gapAt(page, 2, 1).click();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
  expect(Object.values(await marksOf(page))).not.toContain('choice');
  await fromMenu(page, 'Play it for me');
  await expect(button(page, 'Stop')).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Stop')).toHaveCount(0);
});

test('a button that removes itself hands the focus to the board', async ({ page }) => {
  await restore(page, [timedGame('lost', 'gaps: a loss', 1)]);
  await page.goto('./');
  await expect(page.getByRole('status')).toContainText('Lost');
  await button(page, 'Same deal').press('Enter');
  await expectPhase(page, 'playing');
  await expect(page.locator('.cell:focus')).toHaveCount(1);
});

test('a win that was restarted is still watched to its win, and can be resumed', async ({ page }) => {
  await restore(page, [play(timedGame('won', 'gaps: a win', 1), 'restart 5D')]);
  await goTo(page, '#/history');
  await expect(button(page, 'Resume')).toBeVisible();
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
});

test('a restore on a new device takes up the last game, and a pasted backup asks whose it is', async ({ page }) => {
  const games = someGames();
  await page.goto('./');
  await fromMenu(page, 'Import and backup');
  await page.getByLabel('Link, text log or JSON').fill(backupOf([timedGame('friend', 'spaces: a win', 9)]));
  await button(page, 'Open').click();
  await button(page, 'Keep as a friend’s').click();
  await expect(notice(page, '1 game added')).toBeVisible();
  await chooseBackup(page, backupOf(games));
  await expect(notice(page, 'Backup restored')).toBeVisible();
  await page.goBack();
  await expectBoard(page, games[4]);
  expect((await withDatabase(page)).summaries.map(({ origin }) => origin).sort()).toEqual([
    ...games.map(() => 'own'),
    'shared',
  ]);
});

test('today’s deal goes on where it was left', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await openDeal(page, 20261225);
  await typeLine(page, 'QH');
  await openDeal(page, 1);
  await button(page, 'New game').click();
  await page.getByLabel('Today’s deal').check();
  await button(page, 'Deal').click();
  await expectBoard(page, play(newGame(20261225), 'QH'));
});
