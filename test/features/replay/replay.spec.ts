import { button, DESKTOP, expect, fact, fromMenu, goTo, openDeal, status, test } from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { expectStored, restore, storedEvents, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play, timedGame, vector } from '../../support/games.ts';

const { words, board } = vector('gaps: a win');
const upTo = (count) => play(newGame(2), words.slice(0, count));
const withBranch = () => timedGame('branched', 'gaps: a win', 1, { before: ['5D', '8D', 'undo', 'undo'] });
const slider = (page) => page.getByRole('slider');

async function watch(page) {
  await restore(page, [withBranch()]);
  await goTo(page, '#/replay/branched');
  await expectBoard(page, newGame(2));
}

test('the buttons step, jump, scrub and play, and nothing is written', async ({ page }) => {
  await watch(page);
  const before = await withDatabase(page);
  await button(page, 'Next step').click();
  await expectBoard(page, upTo(1));
  await button(page, 'Next shuffle').click();
  await expectBoard(page, upTo(words.indexOf('shuffle') + 1));
  await button(page, 'Last step').click();
  await expectBoard(page, board);
  await button(page, 'Previous shuffle').click();
  await expectBoard(page, upTo(words.lastIndexOf('shuffle') + 1));
  await slider(page).fill('110');
  await expectBoard(page, upTo(110));
  for (const speed of ['1', '2', '4']) await button(page, `Speed ${speed}`).click();
  await button(page, 'Play$').click();
  await expect(status(page)).toContainText('Move 116 of 116: K♥ · Won');
  await expect(button(page, 'Play$')).toBeVisible();
  expect(await withDatabase(page)).toEqual(before);
});

test('a replay keeps its place through a reload, Back and Forward', async ({ page }) => {
  await watch(page);
  const state = await page.evaluate(() => history.state);
  await slider(page).fill('30');
  await expectBoard(page, upTo(30));
  // Safari refuses to write it as often as a replay steps.
  expect(await page.evaluate(() => history.state)).toEqual(state);
  await page.goBack();
  await expect(slider(page)).toHaveCount(0);
  await page.goForward();
  await expectBoard(page, upTo(30));
  await button(page, 'Next step').click();
  await page.reload();
  await expectBoard(page, upTo(31));
  await goTo(page, '#/help');
  await expect(slider(page)).toHaveCount(0);
  await goTo(page, '#/replay/branched');
  await expectBoard(page, newGame(2));
  await page.goBack();
  await expect(slider(page)).toHaveCount(0);
  await page.goBack();
  await expectBoard(page, upTo(31));
});

test('holding a step button repeats it, and keys do all that the buttons do', async ({ page }) => {
  await watch(page);
  await button(page, 'Next step').hover();
  await page.mouse.down();
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(4);
  await page.mouse.up();
  await page.getByRole('heading', { level: 1 }).focus();
  for (const [key, index] of [
    ['End', 119],
    ['ArrowLeft', 118],
    ['Home', 0],
    ['PageDown', 40],
    ['ArrowRight', 41],
    ['PageUp', 40],
  ]) {
    await page.keyboard.press(key);
    await expect(slider(page)).toHaveValue(String(index));
  }
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('the move list follows an undone branch, and one mode shows the undos', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await watch(page);
  await button(page, 'undone: 5').click();
  await button(page, 'Last step').click();
  await expectBoard(page, play(newGame(2), '5D 8D'));
  await button(page, 'played: 9').click();
  await expect(slider(page)).toHaveAttribute('max', '119');
  await page.getByLabel('As it happened').check();
  await expect(slider(page)).toHaveAttribute('max', '123');
  await button(page, 'Undo').first().click();
  await expectBoard(page, play(newGame(2), '5D'));
});

test('"Play from here" goes on in a practice game and leaves the original alone', async ({ page }) => {
  await watch(page);
  await slider(page).fill('118');
  await button(page, 'Play from here').click();
  await expect(fact(page, 'Moves')).toHaveText('115');
  await typeLine(page, 'KH');
  await expectStored(page, 120);
  expect(await storedEvents(page, 'branched')).toEqual(withBranch().events);
  await goTo(page, '#/statistics');
  await expect(page.locator('.tiles dd').first()).toHaveText('1');
});

test('on the smallest phone Share is in sight, and the rarer actions are one level down', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await watch(page);
  await expect(button(page, 'Share')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Analyse')).toHaveCount(0);
  await button(page, 'More').click();
  await expect(page.getByRole('dialog').locator('.actions button')).toHaveText(['Play again', 'Analyse']);
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  await expect(button(page, 'Make a GIF')).toBeVisible();
});

test('the question before a review lies over cards that are face down', async ({ page }) => {
  await restore(page, [timedGame('loss', 'gaps: a loss', 1)]);
  await goTo(page, '#/review/loss');
  await expect(page.getByRole('dialog', { name: 'Use help?' })).toBeVisible();
  await expect(page.locator('.face-down span').first()).toBeVisible();
  await expect(page.locator('.board')).toHaveCount(0);
  await button(page, 'Not now').click();
  await expect(page).toHaveURL(/import$/);
});

test('watching the game in progress does not disturb it', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, words.slice(0, 3));
  await fromMenu(page, 'Watch the replay');
  await button(page, 'Next step').click();
  await expectBoard(page, upTo(1));
  await page.goBack();
  await expectBoard(page, upTo(3));
  await expectStored(page, 4);
  await goTo(page, '#/replay/nothing');
  await expect(page.getByText('This game is not in this browser')).toBeVisible();
});
