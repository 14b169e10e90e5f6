import { PRESETS } from '../../src/rules/index.ts';
import { button, expect, goTo, notice, test, tile } from '../support/browser/app.ts';
import { expectBoard } from '../support/browser/board.ts';
import { openFigures } from '../support/browser/progress.ts';
import { expectStored, storedEvents } from '../support/browser/storage.ts';
import { newGame, play, vector } from '../support/games.ts';
import { createDatabases, storedAtFirst, storedBy73aa4f0 } from '../support/releases.ts';

async function startWith(page, { databases, ...webStorage }) {
  await page.goto('./licenses.txt');
  await page.evaluate(createDatabases, databases);
  await page.evaluate((areas) => {
    for (const [area, values] of Object.entries(areas)) Object.assign(window[area], values);
  }, webStorage);
  await page.goto('./');
}

test('what the first releases stored opens whole', async ({ page }) => {
  await startWith(page, storedAtFirst);
  await button(page, 'Redo').click();
  await expectBoard(page, play(newGame(2), '9C 2H/2'));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await goTo(page, '#/statistics');
  // Its unfinished games have no note of being given up.
  await expect(tile(page, 'Games')).toHaveText('4');
  await expect(tile(page, 'Wins without undo or hints')).toHaveText('2');
  await goTo(page, '#/replay/montana-win');
  await button(page, 'Last step').click();
  await expectBoard(page, vector('montana: a win').board);
  await goTo(page, '#/history');
  await expect(page.getByText('8 games', { exact: true })).toBeVisible();
});

test('what 73aa4f0 stored opens whole, and what it left unwritten is finished', async ({ page }) => {
  await startWith(page, storedBy73aa4f0);
  await expectBoard(page, play(newGame(1), 'QC 2H/2'));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(notice(page, 'The restore did not finish')).toBeAttached();
  await expectStored(page, 3);
  expect(await storedEvents(page, '1p477818r4gh110v8m9d')).toMatchObject([{ deal: 6 }, {}, { move: '3S' }]);
  expect(await storedEvents(page, 'doomed')).toEqual([]);

  await goTo(page, '#/history');
  await expect(page.getByText('10 games', { exact: true })).toBeVisible();
  await expect(page.getByText('Challenge from Zoë')).toBeAttached();
  await openFigures(page);
  await expect(tile(page, 'Right at first try')).toHaveText('0 of 2');
  await goTo(page, '#/analysis');
  await expectBoard(page, newGame(6, PRESETS.mini));
});
