import { button, chooseFile, downloadOf, expect, goTo, notice, openDeal, test } from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { rowDialog, rows } from '../../support/browser/progress.ts';
import { restore } from '../../support/browser/storage.ts';
import { newGame, play, someGames } from '../../support/games.ts';

async function sent(page, { isOnlyNew = false } = {}) {
  await goTo(page, '#/import');
  await button(page, 'Send my progress').press('Enter');
  if (isOnlyNew) await page.getByLabel('Only what is new').check();
  const link = await downloadOf(page, button(page, 'Download'));
  await page.keyboard.press('Escape');
  return link;
}

test('progress goes to another device by a link, and a deletion comes back by a file', async ({
  page,
  otherDevice,
}) => {
  await restore(page, someGames());
  const other = await otherDevice();
  await other.goto(await sent(page));
  await expect(notice(other, 'Your progress has arrived. 5 games added.')).toBeVisible();
  await expect(rows(other)).toHaveCount(5);

  const whole = await sent(other);
  await chooseFile(page, whole, 'Receive a file');
  await expect(notice(page, 'No new games or puzzles came.')).toBeVisible();
  await goTo(other, '#/progress');
  await button(await rowDialog(other, rows(other).last()), 'Delete').click();
  const changes = await sent(other, { isOnlyNew: true });
  expect(changes.length).toBeLessThan(whole.length / 2);
  await chooseFile(page, changes.slice(0, -20), 'Receive a file');
  await expect(notice(page, /cut short.*Nothing was changed/)).toBeVisible();
  await chooseFile(page, changes, 'Receive a file');
  await button(notice(page, '1 game deleted.'), 'Undo delete').press('Enter');
  await expect(notice(page, '1 game deleted.')).toBeHidden();
  await goTo(page, '#/progress');
  await expect(rows(page)).toHaveCount(5);
});

test('a link from an unknown device is not mixed with the games here unasked', async ({
  page,
  otherDevice,
  server,
}) => {
  await restore(page, someGames());
  const other = await otherDevice();
  await openDeal(other, 2, server.url);
  await typeLine(other, '9C');
  await other.goto(await sent(page));
  await expect(notice(other, 'Is it yours?')).toBeVisible();
  await expect(rows(other)).toHaveCount(1);
  await button(other, 'Add it to mine').click();
  await expect(rows(other)).toHaveCount(6);
});

/** The pickers give a real handle, to a file in the browser's private file system. */
const withPickers = (page) =>
  page.addInitScript(() => {
    window.kept = async () => (await navigator.storage.getDirectory()).getFileHandle('kept.txt', { create: true });
    window.showSaveFilePicker = window.kept;
    window.showOpenFilePicker = async () => [await window.kept()];
  });
// These wait for the app's own turn at the file, as a read fails if the file changes under it.
const keptText = (page) =>
  page.evaluate(() => navigator.locks.request('gaps-file', async () => (await (await window.kept()).getFile()).text()));
const writeKept = (page, text) =>
  page.evaluate(
    (content) =>
      navigator.locks.request('gaps-file', async () =>
        new Response(content).body.pipeTo(await (await window.kept()).createWritable()),
      ),
    text,
  );

test('a file that was chosen once is kept up to date and merged, also after a restart', async ({
  page,
  otherDevice,
  server,
}) => {
  const other = await otherDevice();
  await Promise.all([withPickers(page), withPickers(other), other.clock.install()]);
  await restore(page, someGames());
  await button(page, 'Make a new file').click();
  await expect(page.getByText('“kept.txt” is up to date.')).toBeVisible();

  await openDeal(other, 2, server.url);
  await typeLine(other, '9C');
  await writeKept(other, await keptText(page));
  await goTo(other, '#/import');
  await button(other, 'Use my other device’s file').click();
  await expect(notice(other, '5 games added')).toBeVisible();
  await expect(other.getByText('“kept.txt” is up to date.')).toBeVisible();
  const before = await keptText(other);
  await goTo(other, '#/');
  await expectBoard(other, play(newGame(2), '9C'));
  await typeLine(other, '5D');
  await other.clock.runFor(16_000);
  await expect.poll(() => keptText(other)).not.toBe(before);

  const whole = await keptText(other);
  await writeKept(page, whole.slice(0, 500));
  await page.reload();
  await expect(page.getByText('is damaged, or holds something else')).toBeVisible();
  expect(await keptText(page)).toHaveLength(500);
  await writeKept(page, whole);
  await page.reload();
  await expect(notice(page, '1 game added')).toBeVisible();
});
