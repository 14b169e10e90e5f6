import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { startAppServer } from '../../src/cli/appServer.ts';
import { PRESETS } from '../../src/rules/index.ts';
import {
  test as base,
  button,
  chooseFile,
  downloadOf,
  expect,
  fromMenu,
  goTo,
  notice,
  openDeal,
  openOtherExports,
} from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { expectStored, restore, withDatabase } from '../support/browser/storage.ts';
import { fixture, newGame, play, someGames, vector } from '../support/games.ts';

// The last release's own build and today's take turns at one address, and so share a database.

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use, { outputDir }) => {
    function publish(release) {
      rmSync(outputDir, { recursive: true, force: true });
      mkdirSync(outputDir, { recursive: true });
      if (release === 'today') cpSync('dist', outputDir, { recursive: true });
      else execFileSync('tar', ['-xzf', 'test/fixtures/frozen/release-2fd07f3.tar.gz', '-C', outputDir]);
    }
    publish('last');
    const server = await startAppServer(outputDir, 0);
    await use({ ...server, publish });
    await server.close();
  },
});
test.use({ serviceWorkers: 'block' });

async function switchTo(release, page, server, hash = '') {
  await page.goto('about:blank');
  server.publish(release);
  await page.goto(`./${hash}`);
}

const frozen = (name) => fixture(`frozen/${name}`).toString();

test('the last release asks for an update on each form of version 2, and stores none', async ({ page }) => {
  const files = ['log-v2.txt', 'links-v2.txt', 'position-link-v2.txt', 'game-v2.json', 'backup-v2.json'];
  for (const name of files) {
    await page.goto('about:blank');
    await page.goto('./#/import');
    await chooseFile(page, frozen(name));
    await expect(notice(page, /newer version.*Update Gaps/)).toBeVisible();
  }
  await goTo(page, new URL(frozen('position-link-v2.txt')).hash);
  await expect(page.getByRole('main').getByText(/newer version.*Update Gaps/)).toBeVisible();
  // A deal link has no version, so it is refused by the word that is new.
  await goTo(page, '#deal=6&shuffles=1&top=7');
  await expect(notice(page, 'Unknown rule word “top”')).toBeVisible();
  await goTo(page, new URL(frozen('deal-link-v2.txt')).hash);
  await expect(notice(page, 'Unknown rule word “board”')).toBeVisible();
  expect((await withDatabase(page)).summaries.filter(({ outcome }) => outcome !== 'untouched')).toEqual([]);
});

test('the last release restores a backup that has puzzles too', async ({ page }) => {
  await page.goto('./#/import');
  await chooseFile(page, frozen('backup-puzzles-v1.json'), 'Restore a backup');
  await expect(notice(page, 'Backup restored')).toBeVisible();
});

test('what the last release stored keeps its ids and figures, and exports byte for byte the same', async ({
  page,
  server,
}) => {
  await restore(page, someGames());
  await chooseFile(page, vector('spaces: a win').log);
  await button(page, 'Keep in my history').click();
  await expect(notice(page, 'Kept in your history')).toBeVisible();

  async function seenBy(release) {
    await switchTo(release, page, server, '#/statistics?rules=gaps');
    await expect(page.getByText('Best time')).toBeVisible();
    const figures = await page.locator('.tiles').innerText();
    await goTo(page, '#/replay/undo-win');
    await button(page, 'Moves').click();
    await button(page, 'Share').click();
    if (release === 'today') await openOtherExports(page);
    const links = await page.locator('.share-form input').evaluateAll((all) => all.map(({ value }) => value).sort());
    const log = await downloadOf(page, button(page, 'Download: Text log'));
    const json = await downloadOf(page, button(page, 'Download: JSON'));
    await switchTo(release, page, server, '#/import');
    const backup = await downloadOf(page, button(page, 'Save a backup'));
    const { events } = await withDatabase(page);
    // Settings have been added since, which an older app ignores.
    return { figures, links, log, json, events, backup: backup.replace(/"settings":.*/, '') };
  }

  const before = await seenBy('last');
  expect([before.links.length, before.backup.match(/"id":/g).length]).toEqual([2, 6]);
  expect(await seenBy('today')).toEqual(before);
});

test('the last release leaves stored games of version 2 as they are, and plays on beside them', async ({
  page,
  server,
}) => {
  await switchTo('today', page, server);
  await restore(page, someGames());
  await openDeal(page, '6&shuffles=1&top=7');
  await typeLine(page, '2D/1 3S');
  await expectStored(page, 3);
  const before = await withDatabase(page);
  const ofMini = ({ events, summaries }) =>
    [...events, ...summaries].filter(({ id, game }) => (id ?? game) === before.current);

  await switchTo('last', page, server);
  await expect(notice(page, 'saved by a newer version')).toBeAttached();
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await expectStored(page, 2);
  await fromMenu(page, 'History');
  await expect(page.getByRole('main').getByText('saved by a newer version')).toBeVisible();
  expect(ofMini(await withDatabase(page))).toEqual(ofMini(before));

  await switchTo('today', page, server, '#/history');
  await button(page.locator('.game', { hasText: 'Mini' }), 'Resume').click();
  await expectBoard(page, play(newGame(6, PRESETS.mini), '2D/1 3S'));
});
