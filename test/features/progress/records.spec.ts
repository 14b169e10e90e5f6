import { isDeletionNote } from '../../../src/game/index.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import {
  button,
  chooseBackup,
  downloadOf,
  expect,
  goTo,
  notice,
  openDeal,
  test,
  tile,
} from '../../support/browser/app.ts';
import { card, expectBoard } from '../../support/browser/board.ts';
import { storageSwitch } from '../../support/browser/faults.ts';
import {
  figure,
  figurePanel,
  gameFilter,
  openFigures,
  rowAction,
  rowDialog,
  rows,
} from '../../support/browser/progress.ts';
import { expectStored, restore, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play, someGames, timedGame } from '../../support/games.ts';

/** A deletion leaves a note for other devices, which stays when its game is put back. */
async function storedGames(page) {
  const { events, summaries } = await withDatabase(page);
  return {
    events: events.filter(({ game }) => !isDeletionNote(game)),
    summaries: summaries.filter(({ id }) => !isDeletionNote(id)),
  };
}

test('a newcomer is offered a game and a restore, and after one loss sees no zeros', async ({ page }) => {
  await page.goto('./#/progress');
  await expect(page.getByRole('main').getByRole('link')).toHaveText(['Play', 'Backup and devices']);
  await restore(page, [timedGame('loss', 'gaps: a loss', 1)]);
  await goTo(page, '#/progress');
  await expect(figurePanel(page, 'Day streak').getByRole('link')).toHaveAttribute('href', '#/daily');
  await expect(figure(page, 'Games won')).toHaveCount(0);
  await expect(gameFilter(page)).toHaveCount(0);
});

test('the list offers the games that I have played, and keeps its filters through Back and a reload', async ({
  page,
}) => {
  await restore(page, someGames());
  await goTo(page, '#/history?result=won');
  await expect(rows(page)).toHaveCount(3);
  await expect(gameFilter(page).getByRole('option')).toHaveText(['All games', 'Gaps', 'Montana', 'Blue Moon']);
  await gameFilter(page).selectOption('Montana');
  await expect(rows(page)).toHaveText(['Deal 16 WonMontana · 120 moves · 4 Jan 2026']);
  await expect(figure(page, 'Games won')).toHaveText('1');
  await page.getByRole('link', { name: 'Watch' }).click();
  await expectBoard(page, newGame(16, PRESETS.montana));
  await button(page, 'Back').click();
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'More figures').click();
  await page.getByLabel('List games by result').selectOption('Lost');
  await button(page, 'Show all games').click();
  await expect(page.getByRole('status').filter({ hasText: '5 games' })).toBeAttached();
});

test('the filters follow the address, and the address follows them', async ({ page }) => {
  await restore(page, someGames());
  await goTo(page, '#/history?rules=mini&result=won');
  await expect(gameFilter(page)).toHaveValue('mini');
  await goTo(page, '#/history?result=lost');
  await expect(gameFilter(page)).toHaveValue('all');
  await button(page, 'Lost').click();
  await expect(page).toHaveURL(/#\/history$/);
  await expect(rows(page)).toHaveCount(5);
  await page.goBack();
  await expect(gameFilter(page)).toHaveValue('mini');
});

test('a long list starts in view, and Back returns to the same place in it under the fuller figures', async ({
  page,
}) => {
  await restore(
    page,
    Array.from({ length: 60 }, (_, day) =>
      timedGame(`game-${day}`, 'gaps: a win', day, { cut: day === 0 ? 0 : day + 50 }),
    ),
  );
  await goTo(page, '#/history');
  await expect(rows(page).first()).toBeInViewport();
  await button(page, 'More figures').click();
  await expect(page.getByText('1 of 1 game reviewed.')).toBeVisible({ timeout: 60_000 });
  const row = page.locator('[data-index="27"]');
  await expect(async () => {
    await page.mouse.wheel(0, 200);
    await expect(row).toBeInViewport({ ratio: 1, timeout: 300 });
  }).toPass({ intervals: [0] });
  // The wheel may still be turning, so the place is taken as the row is opened.
  const y = await row.evaluate((element) => {
    element.querySelector('.game-opener').click();
    return element.getBoundingClientRect().y;
  });
  await expect(page.getByRole('grid')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('1 of 1 game reviewed.')).toBeVisible();
  await expect.poll(async () => Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
  await expect(button(page, 'More figures')).toHaveAttribute('aria-expanded', 'true');
  expect(await rows(page).count()).toBeLessThan(20);
});

test('a game can be resumed, retried, deleted and brought back', async ({ page }) => {
  const games = someGames();
  await restore(page, games);
  await goTo(page, '#/history');
  await rows(page).first().click();
  await expectBoard(page, games[4]);
  await expectStored(page, games[4].events.length);
  await page.reload();
  await expectBoard(page, games[4]);

  await goTo(page, '#/progress');
  const before = await storedGames(page);
  await rowAction(page, rows(page).first(), 'Delete');
  await expect(rows(page)).toHaveCount(4);
  await expect(button(page, 'Undo delete')).toBeFocused();
  await button(page, 'Undo delete').click();
  await expect(rows(page)).toHaveCount(5);
  expect(await storedGames(page)).toEqual(before);

  await rowAction(page, rows(page).filter({ hasText: 'Montana' }), 'Play again');
  await expectBoard(page, newGame(16, PRESETS.montana));
});

test('statistics count each preset, and set clean wins apart', async ({ page }) => {
  await restore(page, someGames());
  await goTo(page, '#/statistics');
  await expect(tile(page, 'Win rate')).toHaveText('75%');
  await expect(tile(page, 'Win rate')).toBeInViewport();
  await gameFilter(page).selectOption('Gaps');
  const expected = {
    Games: '3',
    Wins: '2',
    'Wins without undo or hints': '1',
    'Wins in a row': '1',
    'Best time': '1:59',
    'Fewest moves': '116',
  };
  for (const [name, value] of Object.entries(expected)) await expect(tile(page, name)).toHaveText(value);
  await expect(page.locator('.bars:not(.wide) dd')).toHaveText(['0', '0', '0', '2']);
  await expect(page.getByRole('img', { name: 'From 100% on 1 Jan 2026 to 67% on 3 Jan 2026.' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Practise this' })).toHaveAttribute('href', '#/puzzles/lesson-plan', {
    timeout: 120_000,
  });
});

test('a double click deletes one game, which can be put back after a visit elsewhere', async ({ page }) => {
  await restore(page, someGames());
  const before = await storedGames(page);
  await goTo(page, '#/history');
  await button(await rowDialog(page, rows(page).nth(1)), 'Delete').dblclick();
  await expect(page.getByText('Deal 16 was deleted')).toBeVisible();
  await expect.poll(async () => (await storedGames(page)).summaries.length).toBe(4);
  await page.getByRole('link', { name: 'Watch' }).first().click();
  // Until the replay has loaded, the button would be that of Progress.
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Undo delete').click();
  await expect.poll(() => storedGames(page)).toEqual(before);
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
  await rowAction(page, rows(page), 'Delete');
  await expect(notice(page, 'Nothing was changed')).toBeVisible();
  await storage.allow();
  await expectStored(page, 2);
});

test('a win that was restarted is still watched to its win, and can be resumed', async ({ page }) => {
  await restore(page, [play(timedGame('won', 'gaps: a win', 1), 'restart 5D')]);
  await goTo(page, '#/history');
  await expect(button(page, 'Resume')).toBeVisible();
  await rowAction(page, rows(page), 'Watch');
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
});

test('a star and both fresh starts go to another device in a backup, and can be undone there', async ({
  page,
  otherDevice,
}) => {
  await restore(page, someGames());
  await goTo(page, '#/puzzles');
  await button(page, 'Skip').click();
  await button(page, 'Skip it').press('Enter');
  await openFigures(page);
  await rowAction(page, rows(page).first(), 'Add a star');
  await expect(rows(page).first().getByRole('img', { name: 'Starred' })).toBeVisible();
  await button(page, 'Start afresh').click();
  for (const [action, name] of [
    ['Start my statistics afresh', 'Games won'],
    ['Start my puzzle rating afresh', 'Puzzle rating'],
  ]) {
    await expect(figure(page, name)).toBeAttached();
    await button(page, action).press('Enter');
    await expect(figure(page, name)).toHaveCount(0);
  }
  await goTo(page, '#/import');
  const backup = await downloadOf(page, button(page, 'Save a backup'));
  await expect(notice(page, 'Backed up 5 games')).toBeVisible();

  const tablet = await otherDevice();
  await tablet.goto('./#/import');
  await chooseBackup(tablet, backup);
  await expect(notice(tablet, '5 games added')).toBeVisible();
  await goTo(tablet, '#/puzzles');
  await tablet.reload();
  await expect(tablet.getByRole('heading', { level: 1 })).toContainText('Your rating: 1,100');
  await openFigures(tablet);
  await gameFilter(tablet).selectOption('Starred');
  await expect(rows(tablet)).toHaveText([/Blue Moon/]);
  await expect(tablet.locator('.figure')).toHaveCount(0);
  await button(tablet, 'Start afresh').click();
  await button(tablet, 'Undo').first().press('Enter');
  await expect(figure(tablet, 'Games won')).toHaveText('3');
  await button(tablet, 'Undo').press('Enter');
  await expect(figurePanel(tablet, 'Puzzle rating')).toContainText('Down from 1,100');
});
