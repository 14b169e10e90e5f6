import { makeGameFragment, makeGameJson } from '../../src/share/index.ts';
import { fixture, newGame, play, someGames, vector, vectorGame } from '../support/games.ts';
import {
  button,
  chooseBackup,
  chooseFile,
  downloadOf,
  expect,
  fromMenu,
  goTo,
  notice,
  openDeal,
  openOtherExports,
  test,
  whenOfflineReady,
} from './support/app.ts';
import { expectBoard, typeLine } from './support/board.ts';
import { backupOf, expectStored, restore, withDatabase } from './support/storage.ts';

const win = vector('gaps: a win');
const summaries = async (page) => (await withDatabase(page)).summaries;

test('a game exported in one profile is watched offline in another, and kept once', async ({
  page,
  context,
  browser,
  server,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openDeal(page, 2);
  await typeLine(page, win.words);
  await button(page, 'Share').click();
  await openOtherExports(page);
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await button(page, 'Copy: This game').click();
  await expect(page.getByText('Copied to the clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByLabel('This deal, unplayed', { exact: true })).toHaveValue(`${server.url}#deal=2`);
  const log = await downloadOf(page, button(page, 'Download: Text log'));
  expect(log).toBe(win.log);

  const friend = await browser.newPage();
  await openDeal(friend, 1, server.url);
  await typeLine(friend, 'QC');
  await expectStored(friend, 2);
  await whenOfflineReady(friend);
  await server.close();
  await friend.goto('about:blank');
  await friend.goto(link);
  await expectBoard(friend, newGame(2));
  await expect(button(friend, 'Play this deal yourself')).toBeVisible();
  await button(friend, 'Last step').click();
  await expectBoard(friend, win.board);
  expect(await summaries(friend)).toHaveLength(1);
  await button(friend, 'Keep in my history').click();
  await expect(notice(friend, '1 game added')).toBeVisible();

  await goTo(friend, '#/import');
  await friend.getByLabel('Link, text log or JSON').fill(log);
  await button(friend, 'Open').click();
  await button(friend, 'Keep in my history').click();
  await expect(notice(friend, 'Already in your history')).toBeVisible();
  await goTo(friend, '#/statistics');
  await expect(friend.getByText('Nothing to count yet')).toBeVisible();
  await goTo(friend, '#/');
  await expectBoard(friend, play(newGame(1), 'QC'));
  await friend.close();
});

test('the share sheet is used where there is one, with JSON sent as text', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url, files }) =>
      Object.assign(window, { sent: url ?? `${files[0].name} ${files[0].type}` });
  });
  await openDeal(page, '16&twos=free');
  await fromMenu(page, 'Share or export');
  await button(page, 'Share: This deal').click();
  await expect(page.getByText('Shared.')).toBeVisible();
  expect(await page.evaluate(() => window.sent)).toMatch(/\/#deal=16&twos=free$/);
  await openOtherExports(page);
  await button(page, 'Share: JSON').click();
  expect(await page.evaluate(() => window.sent)).toBe('gaps-deal-16.json.txt text/plain');
});

test('a drop or a paste on any screen opens the game, with its branches', async ({ page }) => {
  const send = (type, content) =>
    page.evaluate(
      ([kind, words]) => {
        const data = new DataTransfer();
        if (kind === 'drop') data.items.add(new File([words], 'game.json'));
        else data.setData('text/plain', words);
        const init = { dataTransfer: data, clipboardData: data, bubbles: true };
        document.body.dispatchEvent(kind === 'drop' ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
      },
      [type, content],
    );
  await openDeal(page, 1);
  await send('drop', makeGameJson(play(newGame(2), '5D undo 9C')));
  await button(page, 'Moves').click();
  await expect(button(page, 'undone: 5')).toBeVisible();
  await send('paste', fixture('logs/same/quoted-mail.txt').toString());
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
  await button(page, 'Play this deal yourself').click();
  await expectStored(page, 1);
  await expect
    .poll(async () => (await summaries(page)).map(({ deal, origin }) => `${deal} ${origin}`).sort())
    .toEqual(['1 own', '2 own']);
});

test('several logs in one file are listed and kept together', async ({ page }) => {
  await page.goto('./#/import');
  await chooseFile(page, win.log + vector('gaps: a loss').log);
  await expect(page.getByRole('article')).toHaveCount(2);
  await button(page, 'Keep all').click();
  await expect(notice(page, '2 games added')).toBeVisible();
  await expect(page.getByText('games found')).toHaveCount(0);
});

test('bad input names its cause, is shown only as text, and stores nothing', async ({ page }) => {
  await page.goto('./#/import');
  const halfBad = backupOf(someGames()).replace('"KH"', '"AS"');
  for (const [content, cause] of [
    [fixture('logs/refused/move-5-is-illegal.txt'), /move 5.*needs a gap/i],
    [fixture('logs/refused/cut-short.txt'), /cut short/],
    ['Gaps log v1 deal=2 <img/src=x> end', /<img/i],
    ['['.repeat(100_000), /Nothing was imported/],
    [halfBad, /Aces never move/],
  ]) {
    await chooseFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
    await button(page, 'Dismiss').click();
  }
  await goTo(page, `#${makeGameFragment(vectorGame('gaps: a win')).slice(0, -5)}`);
  await expect(page.getByRole('main')).toContainText('cut short');
  expect((await withDatabase(page)).events).toEqual([]);
});

test('export, wipe and restore give the same games, statistics and settings', async ({ page, browser, server }) => {
  const figuresOf = async (tab) => {
    await goTo(tab, '#/statistics');
    return tab.locator('.tiles').innerText();
  };
  await restore(page, someGames());
  await goTo(page, '#/settings');
  await page.getByLabel('Dark').check();
  await goTo(page, '#/import');
  const backup = await downloadOf(page, button(page, 'Save a backup'));
  await expect(notice(page, 'Backed up 5 games')).toBeVisible();

  const wiped = await browser.newPage({ locale: 'en-GB' });
  await wiped.goto(`${server.url}#/import`);
  await chooseBackup(wiped, backup);
  await expect(notice(wiped, '5 games added')).toBeVisible();
  await chooseBackup(wiped, backup);
  await expect(notice(wiped, '0 games added, 5 already here')).toBeVisible();
  expect(await withDatabase(wiped)).toEqual(await withDatabase(page));
  expect(await figuresOf(wiped)).toBe(await figuresOf(page));
  await expect(wiped.locator('html')).toHaveAttribute('data-theme', 'dark');
  await wiped.close();
});

test('an older backup never overwrites newer play', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await goTo(page, '#/import');
  const older = await downloadOf(page, button(page, 'Save a backup'));
  await goTo(page, '#/');
  await expect(page.getByRole('grid')).toBeVisible();
  await typeLine(page, '2D/2');
  await goTo(page, '#/import');
  await chooseBackup(page, older);
  await expect(notice(page, '1 already here')).toBeVisible();
  await page.goto('./');
  await expectBoard(page, play(newGame(2), '9C 2D/2'));
});
