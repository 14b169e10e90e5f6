import { makeGameFragment, makeGameJson } from '../../../src/share/index.ts';
import {
  button,
  chooseFile,
  downloadOf,
  expect,
  fromMenu,
  goTo,
  notice,
  openDeal,
  openOtherExports,
  test,
  WITH_SERVICE_WORKER,
  whenOfflineReady,
} from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { backupOf, expectStored, openNearEnd, withDatabase } from '../../support/browser/storage.ts';
import { fixture, newGame, play, someGames, vector, vectorGame } from '../../support/games.ts';

const win = vector('gaps: a win');
const summaries = async (page) => (await withDatabase(page)).summaries;

test.describe('with the app stored', () => {
  test.use(WITH_SERVICE_WORKER);

  test('a game exported in one profile is watched offline in another, and kept once', async ({
    page,
    context,
    otherDevice,
    server,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await typeLine(page, await openNearEnd(page, 'gaps: a win'));
    await button(page, 'Share').click();
    await openOtherExports(page);
    await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
    await button(page, 'Copy: This game').click();
    await expect(page.getByText('Copied to the clipboard.')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect(page.getByLabel('This deal, unplayed', { exact: true })).toHaveValue(`${server.url}#deal=2`);
    const log = await downloadOf(page, button(page, 'Download: Text file'));
    expect(log).toBe(win.log);

    const friend = await otherDevice();
    await openDeal(friend, 1);
    await typeLine(friend, 'QC');
    await expectStored(friend, 2);
    await whenOfflineReady(friend);
    await server.close();
    await friend.goto('about:blank');
    await friend.goto(link);
    await expectBoard(friend, newGame(2));
    await expect(button(friend, 'Play this deal')).toBeVisible();
    await button(friend, 'Last step').click();
    await expectBoard(friend, win.board);
    expect((await summaries(friend)).map(({ origin }) => origin)).not.toContain('shared');
    await button(friend, 'Keep this game').click();
    await expect(notice(friend, '1 game added')).toBeVisible();

    await goTo(friend, '#/import');
    await friend.getByLabel('Paste a link').fill(log);
    await button(friend, 'Open').click();
    await button(friend, 'Keep this game').click();
    await expect(notice(friend, 'Already among your games')).toBeVisible();
    await goTo(friend, '#/statistics');
    await expect(friend.getByText('Nothing to count yet')).toBeVisible();
    await goTo(friend, '#/');
    await expectBoard(friend, play(newGame(1), 'QC'));
  });
});

test('the share sheet is used where there is one, with JSON sent as text', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url, files }) =>
      Object.assign(window, { sent: url ?? `${files[0].name} ${files[0].type}` });
  });
  await openDeal(page, '16&twos=free');
  await fromMenu(page, 'Share');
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
  await button(page, 'More').click();
  await expect(button(page, 'undone: 5')).toBeVisible();
  await page.keyboard.press('Escape');
  await send('paste', fixture('logs/same/quoted-mail.txt').toString());
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
  await button(page, 'Play this deal').click();
  await expectStored(page, 1);
  await expect
    .poll(async () => (await summaries(page)).map(({ deal, origin }) => `${deal} ${origin}`).sort())
    .toEqual(['1 own', '2 own']);
});

test('several logs in one file are listed and kept together', async ({ page }) => {
  await page.goto('./#/import');
  await chooseFile(page, win.log + vector('gaps: a loss').log);
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByText('games found')).toBeVisible();
  await button(page, 'Keep them all').click();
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
    ['['.repeat(100_000), /Nothing was changed/],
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

test('a large photo chosen by mistake is called a picture', async ({ page }) => {
  const photo = Buffer.alloc(5_500_000, Buffer.from('ffd8ffe000104a4649460001017b22', 'hex'));
  await page.goto('./#/import');
  await chooseFile(page, photo);
  await expect(page.getByRole('alert')).toContainText('This is a picture or binary file');
});
