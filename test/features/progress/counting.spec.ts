import {
  agreeToHelp,
  button,
  chooseBackup,
  expect,
  fact,
  goTo,
  notice,
  openDeal,
  status,
  test,
  tile,
} from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { rowDialog, rows } from '../../support/browser/progress.ts';
import { backupOf, expectStored, openNearEnd, restore } from '../../support/browser/storage.ts';
import { helped, newGame, play, someGames, timedGame, vector } from '../../support/games.ts';

// The screens show what the library counts. The rules of counting are tested in test/library.

async function figuresOf(page) {
  await goTo(page, '#/statistics');
  return page.locator('.tiles').innerText();
}

async function restoreText(page, backup) {
  await goTo(page, '#/import');
  await chooseBackup(page, backup);
  await notice(page, 'Backup restored').getByRole('button', { name: 'Dismiss' }).click();
}

test('a win after a solution in another game of its deal says so in the list and the figures', async ({ page }) => {
  const peek = helped(timedGame('peek', 'gaps: a win', 1, { cut: 119 }), 'solution');
  await restore(page, [peek, timedGame('won', 'gaps: a win', 2)]);
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Won.*With the solution/, /Not started.*With the solution/]);
  await goTo(page, '#/statistics');
  await expect(tile(page, 'Wins with the solution')).toHaveText('1');
  await expect(tile(page, 'Fewest moves')).toHaveText('–');
});

test('a win with hints says so in the list, and sets no record', async ({ page }) => {
  await restore(page, [play(helped(timedGame('hinted', 'gaps: a win', 1, { cut: 1 }), 'hint'), 'KH')]);
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Won.*With hints/]);
  await goTo(page, '#/statistics');
  for (const [name, value] of [
    ['Wins', '1'],
    ['Best time', '–'],
  ])
    await expect(tile(page, name)).toHaveText(value);
});

test('a game that went another way on another device is listed beside it, as a copy', async ({ page }) => {
  await restore(page, [play(newGame(2), '9C 2D/2')]);
  await notice(page, 'Backup restored').getByRole('button', { name: 'Dismiss' }).click();
  await restoreText(page, backupOf([play(newGame(2), '9C 5D 8D')]));
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/^(?!.*Copy).*3 moves/, /2 moves.*Copy/]);
});

test('statistics are the same whatever is on the table, and in every tab', async ({ page, context }) => {
  await restore(page, someGames());
  const before = await figuresOf(page);
  await goTo(page, '#/replay/loss');
  await button(page, 'Next step').click();
  await button(page, 'Play from here').click();
  await expect(page.locator('[data-phase]')).toBeVisible();
  await typeLine(page, 'JH');
  expect(await figuresOf(page)).toBe(before);
  const other = await context.newPage();
  await openDeal(other, 2);
  expect(await figuresOf(other)).toBe(before);

  await goTo(other, '#/');
  await expect(other.getByRole('grid')).toBeVisible();
  await typeLine(other, '9C');
  await button(other, 'New game').click();
  await expect(other.getByRole('dialog')).toContainText('counts as not won');
  await button(other, 'Deal').click();
  await expect(tile(page, 'Games')).toHaveText('5');
  await goTo(page, '#/history');
  await expect(rows(page).filter({ hasText: 'Given up' })).toHaveText([/Deal 2 Unfinished1 move/]);
});

test('a restore puts the game in progress on the untouched table of a device opened before', async ({ page }) => {
  const games = someGames();
  await openDeal(page, 7);
  await page.reload();
  await restoreText(page, backupOf(games));
  await page.goto('./');
  await expectBoard(page, games[4]);
});

for (const deal of [1, 2775]) {
  test(`a link to deal ${deal} says that it set my game aside, and offers it back`, async ({ page }) => {
    await openDeal(page, 2);
    await typeLine(page, '9C');
    await expectStored(page, 2);
    await page.goto('about:blank');
    await openDeal(page, deal);
    await expect(status(page)).toContainText('Your other game is kept');
    await button(page, 'Resume it').click();
    await expectBoard(page, play(newGame(2), '9C'));
    await expect(status(page)).toHaveAttribute('data-tone', 'quiet');
    await goTo(page, '#/history');
    await expect(rows(page)).toHaveCount(1);
  });
}

test('a lost game that was restarted and left still shows its attempt', async ({ page }) => {
  const loss = vector('gaps: a loss');
  await typeLine(page, await openNearEnd(page, 'gaps: a loss'));
  await button(page, 'Try this deal again').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await openDeal(page, 7);
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Deal 1 Lost137 moves/]);
  const dialog = await rowDialog(page, rows(page));
  await expect(dialog).toContainText('137 moves · 3 shuffles');
  await dialog.getByRole('link', { name: 'Watch' }).click();
  await button(page, 'Last step').click();
  await expectBoard(page, loss.board);
  await agreeToHelp(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('img', { name: /chance to win/ }).locator('.chart-area')).toBeAttached();
  await goTo(page, '#/statistics');
  await expect(tile(page, 'Games')).toHaveText('1');
});
