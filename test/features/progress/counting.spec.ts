import { makeGameJson } from '../../../src/share/index.ts';
import {
  button,
  chooseBackup,
  chooseFile,
  downloadOf,
  expect,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  tile,
} from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { backupOf, expectStored, restore } from '../../support/browser/storage.ts';
import { helped, newGame, play, someGames, timedGame, vector } from '../../support/games.ts';

// Every record counts truly, whatever is imported, deleted or on the table.

const win = vector('gaps: a win');
const rows = (page) => page.getByRole('article');

async function figuresOf(page) {
  await goTo(page, '#/statistics');
  return page.locator('.tiles').innerText();
}

async function backUp(page) {
  await goTo(page, '#/import');
  return downloadOf(page, button(page, 'Save a backup'));
}

async function restoreText(page, backup) {
  await goTo(page, '#/import');
  await chooseBackup(page, backup);
  await notice(page, 'Backup restored').getByRole('button', { name: 'Dismiss' }).click();
}

test('a friend’s game in which the coach played changes none of my figures', async ({ page }) => {
  await restore(page, [timedGame('mine', 'gaps: a win', 5)]);
  const before = await figuresOf(page);
  await goTo(page, '#/import');
  await chooseFile(
    page,
    makeGameJson(play(helped(timedGame('theirs', 'gaps: a win', 1, { cut: 1 }), 'autoplay'), 'KH')),
  );
  await button(page, 'Keep in my history').click();
  await expect(notice(page, '1 game added')).toBeVisible();
  expect(await figuresOf(page)).toBe(before);
  await expect(tile(page, 'Best time')).toHaveText('1:59');
});

test('a win after a solution is assisted on both screens, also when the other game is deleted', async ({ page }) => {
  await openDeal(page, 2);
  await fromMenu(page, 'Show a solution');
  await expect(page.getByRole('slider')).toBeVisible();
  await goTo(page, '#/history');
  await button(page, 'Retry').click();
  await expect(page.getByRole('grid')).toBeVisible();
  await typeLine(page, win.words);
  await expectPhase(page, 'won');
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Won.*Assisted/, /Not started.*Assisted/]);
  await button(page, 'Delete').last().click();
  await expect(button(page, 'Undo delete')).toBeVisible();
  await figuresOf(page);
  await page.reload();
  await expect(tile(page, 'Assisted wins')).toHaveText('1');
  await expect(tile(page, 'Fewest moves')).toHaveText('–');
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Won.*Assisted/]);
});

test('a win with hints says so in History, and sets no record', async ({ page }) => {
  await restore(page, [play(helped(timedGame('hinted', 'gaps: a win', 1, { cut: 1 }), 'hint'), 'KH')]);
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Won.*With hints/]);
  await goTo(page, '#/statistics');
  for (const [name, value] of [
    ['Wins', '1'],
    ['Assisted wins', '0'],
    ['Best time', '–'],
  ])
    await expect(tile(page, name)).toHaveText(value);
});

test('one game played two ways on two devices is two games on each, one marked as a copy', async ({
  page,
  otherDevice,
}) => {
  const other = await otherDevice();
  await other.goto('./');
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await restoreText(other, await backUp(page));
  for (const [device, words] of [
    [page, '2D/2'],
    [other, '5D 8D'],
  ]) {
    await goTo(device, '#/');
    await expectBoard(device, play(newGame(2), '9C'));
    await typeLine(device, words);
  }
  for (const [to, from] of [
    [page, other],
    [other, page],
    [page, other],
  ])
    await restoreText(to, await backUp(from));
  for (const device of [page, other]) {
    await goTo(device, '#/history');
    await expect(rows(device)).toHaveText([/^(?!.*Copy).*3 moves/, /2 moves.*Copy/]);
  }
});

test('a game kept as a friend’s and restored later is one game, and mine', async ({ page }) => {
  const games = someGames();
  await page.goto('./#/import');
  await chooseFile(page, backupOf(games));
  await button(page, 'Keep as a friend’s').click();
  await expect(notice(page, '5 games added')).toBeVisible();
  await restoreText(page, backupOf(games));
  await goTo(page, '#/history');
  await expect(page.getByText('5 games', { exact: true })).toBeVisible();
  await expect(page.getByText('Shared with you')).toHaveCount(0);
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
  await expect(tile(page, 'Games')).toHaveText('5');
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
    await expect(status(page)).toContainText('Your game of deal 2 is set aside');
    await button(page, 'Resume it').click();
    await expectBoard(page, play(newGame(2), '9C'));
    await expect(status(page)).toContainText('can move');
    await goTo(page, '#/history');
    await expect(rows(page)).toHaveCount(1);
  });
}

test('a lost game that was restarted and left still shows its attempt', async ({ page }) => {
  const loss = vector('gaps: a loss');
  await openDeal(page, loss.deal);
  await typeLine(page, loss.words);
  await button(page, 'Same deal').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await openDeal(page, 7);
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveText([/Deal 1 Lost137 moves · 3 shuffles/]);
  await page.getByRole('link', { name: 'Watch' }).click();
  await button(page, 'Last step').click();
  await expectBoard(page, loss.board);
  await button(page, 'Review').click();
  await expect(page.getByRole('img', { name: /chance to win/ }).locator('.chart-area')).toBeAttached();
  await goTo(page, '#/statistics');
  await expect(tile(page, 'Games')).toHaveText('1');
});
