import { timedGame, vector } from '../support/games.ts';
import {
  button,
  DESKTOP,
  expect,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  withSettings,
} from './support/app.ts';
import { boardOf, card, labelsOf, marksOf, typeLine } from './support/board.ts';
import { restore, storedEvents, withDatabase } from './support/storage.ts';

const { words } = vector('gaps: a win');
const helpTaken = async (page) => (await storedEvents(page)).flatMap(({ kind }) => kind ?? []);
const suggestedCard = (page) => page.locator('[aria-label$="suggested"]:not([aria-label^="gap"])');

async function dealWinnable(page, kind) {
  await openDeal(page, 2775);
  await button(page, 'New game').click();
  await page.getByLabel(kind, { exact: true }).check();
  await button(page, 'Deal').click();
  await expect(fact(page, 'Deal')).not.toHaveText('2775', { timeout: 90_000 });
}

test('a hint shows the gap, then the card and why, and is an event in the log', async ({ page }) => {
  await openDeal(page, 2);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Look at the gap in column');
  expect(await marksOf(page)).toEqual({});
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/wins without a shuffle|best runs found for the shuffle/);
  await expect(suggestedCard(page)).toHaveAccessibleName(/can move/);
  await expect.poll(() => helpTaken(page)).toEqual(['hint']);
  await openDeal(page, 2775);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Shuffle now');
});

test('following hints wins, with one search for the whole line, and the meter calls it proven', async ({
  page,
  context,
}) => {
  await withSettings(context, { meter: true });
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      window.searches++;
      postMessage.apply(this, args);
    };
  });
  await restore(page, [timedGame('late', 'gaps: a win', 1, { cut: 15 })]);
  await page.goto('./');
  await expect(page.locator('.meter')).toContainText('100%, proven');
  await page.evaluate(() => Object.assign(window, { searches: 0 }).searches);
  for (let moves = 0; moves < 60 && (await labelsOf(page)).some((label) => label.includes('can move')); moves++) {
    await page.keyboard.type('hh');
    await suggestedCard(page).press('Enter');
  }
  await expectPhase(page, 'won');
  expect(await page.evaluate(() => window.searches)).toBe(0);
  await openDeal(page, 2775);
  await expect(page.locator('.meter')).toContainText(/about \d+%, estimate/);
});

test('a cancelled hint leaves its worker for the next', async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  // This opening takes the hint's whole effort.
  await openDeal(page, '3&twos=free');
  await page.keyboard.type('h');
  await expect.poll(() => workers).toBe(1);
  for (const key of ['Escape', 'h', 'Escape', 'h']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Look at the gap');
  expect(workers).toBe(1);
});

test('"Play it for me" plays until it is stopped', async ({ page }) => {
  await openDeal(page, 2);
  await fromMenu(page, 'Play it for me');
  await expect.poll(async () => Number(await fact(page, 'Moves').innerText())).toBeGreaterThan(2);
  await button(page, 'Stop').click();
  const board = await boardOf(page);
  await page.waitForTimeout(1500);
  expect(await boardOf(page)).toEqual(board);
  expect(await helpTaken(page)).toEqual(['autoplay']);
});

test('one tap finishes when only runs are left, and is no help', async ({ page }) => {
  await restore(page, [timedGame('late', 'gaps: a win', 1, { cut: 4 })]);
  await page.goto('./');
  await button(page, 'Finish').click();
  await expectPhase(page, 'won');
  await expect.poll(async () => (await withDatabase(page)).summaries[0].cleanWin).toBe(true);
});

test('a deal that is winnable without a shuffle shows a solution, which counts as assisted', async ({ page }) => {
  await dealWinnable(page, 'Winnable without a shuffle');
  await fromMenu(page, 'Show a solution');
  await expect(button(page, 'Pause')).toBeVisible();
  await button(page, 'Next shuffle').click();
  await expect(status(page)).toContainText('Won');
  await page.goBack();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await expect.poll(() => helpTaken(page)).toEqual(['solution']);
  await button(page, 'New game').click();
  await button(page, 'Deal').click();
  await page.goForward();
  await expect(page.getByText('no longer on the table')).toBeVisible();
  expect(await helpTaken(page)).toEqual([]);
});

test('a winnable deal has a solution after a reload too', async ({ page }) => {
  await dealWinnable(page, 'Winnable');
  await expect.poll(async () => (await withDatabase(page)).summaries.length).toBe(2);
  await page.reload();
  await fromMenu(page, 'Show a solution');
  await button(page, 'Last step').click({ timeout: 90_000 });
  await expect(status(page)).toContainText('Won');
});

test('a review finds the costly moves, lets the worst be retried, and tells luck apart', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await restore(page, [timedGame('loss', 'gaps: a loss', 1)]);
  const before = await withDatabase(page);
  await goTo(page, '#/review/loss');
  await expect(page.getByRole('progressbar', { name: /Reviewing/ })).toBeVisible();
  await button(page, 'Retry the worst').click({ timeout: 150_000 });
  await expect(page.getByRole('img', { name: /chance to win/ })).toBeVisible();
  await expect(button(page, 'Step \\d+: (good luck|bad luck|cards as expected)')).toHaveCount(3);
  await expect(suggestedCard(page)).toHaveCount(0);

  const played = vector('gaps: a loss').words[Number(await page.getByRole('slider').inputValue())];
  await typeLine(page, [played]);
  await expect(status(page)).toContainText('is not the best');
  await button(page, 'Show the line').click();
  const better = (await suggestedCard(page).getAttribute('aria-label')).split(',')[0];
  await button(page, 'Done').click();
  await status(page).getByRole('button', { name: 'Retry' }).click();
  await page.locator(`[aria-label^="${better},"]`).press('Enter');
  await expect(status(page)).toContainText('is as good as any');
  expect(await withDatabase(page)).toEqual(before);
});

test.describe('without a working solver', () => {
  test.use({ serviceWorkers: 'block' });

  test('the player is told, and plays on', async ({ page, context }) => {
    await context.route('**/solverWorker*', (route) => route.abort());
    await openDeal(page, 2);
    await button(page, 'Hint').click();
    await expect(notice(page, 'The coach could not run')).toBeVisible();
    await card(page, words[0]).click();
    await expect(fact(page, 'Moves')).toHaveText('1');
    await context.unrouteAll();
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText('Look at the gap');
  });
});
