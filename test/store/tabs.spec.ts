import { foldEvents } from '../../src/game/index.ts';
import { button, expect, goTo, notice, openDeal, test } from '../support/browser/app.ts';
import { card, expectBoard, typeLine } from '../support/browser/board.ts';
import { storageSwitch } from '../support/browser/faults.ts';
import { rowAction, rows } from '../support/browser/progress.ts';
import { expectStored, storedEvents, withDatabase } from '../support/browser/storage.ts';
import { newGame, play } from '../support/games.ts';

async function twoTabs(page, context) {
  await openDeal(page, 2);
  const other = await context.newPage();
  await other.goto('./');
  await expectBoard(other, newGame(2));
  return other;
}

test('two tabs follow each other, and either plays on', async ({ page, context }) => {
  const other = await twoTabs(page, context);
  await typeLine(page, '9C');
  await expectBoard(other, play(newGame(2), '9C'));
  await typeLine(other, '2D/2 6S undo');
  await expectBoard(page, play(newGame(2), '9C 2D/2'));
  await expectStored(page, 5);
});

test('of two moves at the same instant one is played, and the other tab is told', async ({ page, context }) => {
  const other = await twoTabs(page, context);
  // An open transaction holds both saves back, so that each tab moves before it hears of the other.
  await page.evaluate(() => {
    indexedDB.open('gaps').onsuccess = ({ target }) => {
      const events = target.result.transaction('events', 'readwrite').objectStore('events');
      const hold = () => window.isReleased || events.count().addEventListener('success', hold);
      window.isHeld = true;
      hold();
    };
  });
  await page.waitForFunction(() => window.isHeld);
  await card(page, '9C').dispatchEvent('click');
  await card(other, '5D').dispatchEvent('click');
  await page.evaluate(() => Object.assign(window, { isReleased: true }).isReleased);
  await expect(notice(other, 'Another tab moved first')).toBeVisible();
  const { game, fault } = foldEvents('stored', await storedEvents(page));
  expect([fault, game.events.map(({ move }) => move)]).toEqual([null, [undefined, '9C']]);
  await expectBoard(page, game);
  await expectBoard(other, game);
});

test('play that could not be saved while another tab went on is both are kept', async ({ page, context }) => {
  const storage = await storageSwitch(page);
  const other = await twoTabs(page, context);
  await storage.refuse();
  await typeLine(page, '9C 2D/2');
  await expect(notice(page, 'Not saved')).toBeVisible();
  await typeLine(other, '5D');
  await expectStored(other, 2);
  await storage.allow();
  await expect(notice(page, 'both are kept')).toBeVisible();
  await expect
    .poll(async () => (await withDatabase(page)).summaries.map(({ results }) => results[0].moves))
    .toEqual([1, 2]);
  await expectBoard(page, play(newGame(2), '9C 2D/2'));
});

test('a game deleted in another tab says so, and can be kept', async ({ page, context }) => {
  const other = await twoTabs(page, context);
  await typeLine(page, '9C');
  await expectStored(page, 2);
  await goTo(other, '#/history');
  await rowAction(other, rows(other), 'Delete');
  await expect(notice(page, 'deleted in another tab')).toBeVisible();
  await button(page, 'Keep it').click();
  await expectStored(page, 2);
  await expect(other.getByRole('article')).toContainText('1 move');
  await expect(notice(page, 'deleted in another tab')).toHaveCount(0);
});
