import {
  AIM,
  agreeToHelp,
  button,
  dealName,
  expect,
  expectPhase,
  fact,
  fromMenu,
  notice,
  openDeal,
  showMeter,
  status,
  test,
  WITH_MOTION,
  withSettings,
} from '../../support/browser/app.ts';
import { boardOf, card, gapAt, labelsOf, marksOf, typeLine } from '../../support/browser/board.ts';
import { startNewGame } from '../../support/browser/settings.ts';
import { restore, storedEvents, withDatabase } from '../../support/browser/storage.ts';
import { timedGame, vector } from '../../support/games.ts';

const { words } = vector('gaps: a win');
const helpTaken = async (page) => (await storedEvents(page)).flatMap(({ kind }) => kind ?? []);
const suggestedCard = (page) => page.locator('[aria-label$="suggested"]:not([aria-label^="gap"])');

async function dealWinnable(page, kind) {
  await openDeal(page, 2775);
  await startNewGame(page, { cards: kind });
  await expect(dealName(page)).not.toHaveText('Deal 2775', { timeout: 90_000 });
}

test.beforeEach(({ page }) => agreeToHelp(page));

test('a hint names the payoff and the decision, then the way, then the reason, and is one event in the log', async ({
  page,
}) => {
  await openDeal(page, 2);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('2♣ can start a run in 2 moves. 5♥ should wait.');
  expect(await marksOf(page)).toEqual({ '2C': 'chain', '5H': 'wait ×' });
  await button(page, 'How').click();
  await expect(status(page)).toContainText('9♣ opens the way for 2♣ to start a run.');
  expect(await marksOf(page)).toEqual({ '9C': 'hint 1', '2C': 'chain 2', '5H': 'wait ×' });
  await expect(suggestedCard(page)).toHaveAccessibleName(/^9 of clubs.*can move, step 1 of 2, suggested$/);
  await expect(card(page, '2C')).toHaveAccessibleName(/, step 2 of 2, wanted at row \d, column 1$/);
  await expect(card(page, '5H')).toHaveAccessibleName(/, should wait$/);
  await expect(page.locator('.arrows g')).toHaveCount(2);
  await button(page, 'Why wait').click();
  await expect(status(page)).toContainText(/If 5♥ (follows 4♥|moves) now/);
  await expect.poll(() => helpTaken(page)).toEqual(['hint']);
  await openDeal(page, 2775);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Shuffle now');
});

test('a hint aims at a stage on the way to a far payoff', async ({ page }) => {
  await openDeal(page, 7);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('That helps');
  await button(page, 'How').click();
  await expect(status(page)).toContainText('opens the way for');
  const badges = Object.values(await marksOf(page)).flatMap((mark) => mark.match(/\d+/g) ?? []);
  expect(badges.sort().join('')).toMatch(/^12(34?)?$/);
});

test('badges lie above the arrows, and grow with the cards', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await openDeal(page, 2);
  await page.keyboard.type('h');
  await expect(status(page)).toContainText('should wait');
  const cell = card(page, '5H');
  const size = await cell.evaluate((element) => Number.parseFloat(getComputedStyle(element, '::after').fontSize));
  expect(size).toBeGreaterThanOrEqual(20);
  // Hit testing follows the order of painting, once the arrows take part in it.
  const isOnTop = await cell.evaluate((element) => {
    document.querySelector('.arrows').style.pointerEvents = 'all';
    const { right, bottom } = element.getBoundingClientRect();
    const [top, next] = document.elementsFromPoint(right - 12, bottom - 12);
    return top === element && next.closest('.arrows') !== null;
  });
  expect(isOnTop).toBe(true);
});

test('following hints wins, and the meter calls it proven', async ({ page, context }) => {
  await withSettings(context, { meter: true });
  await restore(page, [timedGame('late', 'gaps: a win', 1, { cut: 15 })]);
  await page.goto('./');
  await showMeter(page);
  await expect(page.locator('.meter')).toContainText('100%, proven');
  for (let moves = 0; moves < 60 && (await labelsOf(page)).some((label) => label.includes('can move')); moves++) {
    await page.keyboard.type('hh');
    await suggestedCard(page).press('Enter');
  }
  await expectPhase(page, 'won');
  await openDeal(page, 2775);
  await showMeter(page);
  await expect(page.locator('.meter')).toContainText(/about \d+%$/);
});

test('with unlimited shuffles the meter and hints speak of the board, and give no chance', async ({
  page,
  context,
}) => {
  await withSettings(context, { meter: true });
  await openDeal(page, '2775&shuffles=unlimited');
  await showMeter(page);
  await expect(page.locator('.meter')).toHaveText(/^This board.*needs a shuffle$/);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/Shuffle now\.$/);
  await openDeal(page, '108&shuffles=unlimited');
  await showMeter(page);
  await expect(page.locator('.meter')).toHaveText(/^This board.*can be won, proven$/);
});

test('a hint on a board that cannot be won offers Undo, if there is a move to take back', async ({ page }) => {
  await openDeal(page, '2&shuffles=0');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('There is no way to win from here.');
  await expect(status(page)).not.toContainText('Undo');
  await typeLine(page, '9C');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('There is no way to win from here. Undo to look for another way.');
  await button(status(page), 'Undo').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await typeLine(page, '9C');
  await button(page, 'Hint').click();
  await button(status(page), 'Play on').click();
  await expect(suggestedCard(page)).toHaveCount(1);
});

test('a cancelled hint leaves its worker for the next', async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  // This opening takes the hint's whole effort.
  await openDeal(page, '3&twos=free');
  await page.keyboard.type('h');
  await expect(status(page)).toContainText('The coach is thinking');
  await expect.poll(() => workers).toBe(1);
  const coaching = new RegExp(`The coach is thinking|${AIM.source}`);
  for (let time = 0; time < 2; time++) {
    await page.keyboard.press('Escape');
    await expect(status(page)).not.toContainText(coaching);
    await page.keyboard.press('h');
    await expect(status(page)).toContainText(coaching);
  }
  await expect(status(page)).toContainText(AIM);
  expect(workers).toBe(1);
});

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('"Play it for me" plays until Stop or any other input', async ({ page }) => {
    await page.clock.install();
    await openDeal(page, 2);
    const moves = async () => Number(await fact(page, 'Moves').innerText());
    const inputs = [
      () => button(page, 'Stop').click(),
      () => page.locator('[aria-label^="king of spades"]').click(),
      () => fact(page, 'In place').click(),
      () => page.keyboard.press('ArrowLeft'),
    ];
    for (const input of inputs) {
      const before = await moves();
      await fromMenu(page, 'Play it for me');
      await expect(button(page, 'Stop')).toBeVisible();
      await expect.poll(moves).toBeGreaterThan(before + 1);
      await input();
      await expect(button(page, 'Stop')).toBeHidden();
      const board = await boardOf(page);
      await page.clock.runFor(3000);
      expect(await boardOf(page)).toEqual(board);
    }
    expect(await helpTaken(page)).toEqual(['autoplay']);
  });
});

test('one tap finishes when only runs are left, and is no help', async ({ page }) => {
  await restore(page, [timedGame('late', 'gaps: a win', 1, { cut: 4 })]);
  await page.goto('./');
  await button(page, 'Finish').click();
  await expectPhase(page, 'won');
  await expect.poll(async () => (await withDatabase(page)).summaries[0].results[0]?.help).toBe('none');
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

test('the learning aid speaks after a costly move alone, counts as a hint, and explains after Undo', async ({
  page,
  context,
}) => {
  await withSettings(context, { warnCostly: true });
  await restore(page, [timedGame('late', 'gaps: a win', 1, { cut: words.length - 80 })]);
  await page.goto('./');
  await expect(fact(page, 'Moves')).toHaveText('78');
  await typeLine(page, words.slice(80, 82));
  const before = await boardOf(page);
  expect(words[82]).toBe('10H');
  await typeLine(page, words.slice(82, 83));
  await expect(status(page)).toContainText('That was costly. 10♥ followed 9♥ too soon');
  await button(status(page), 'Undo').click();
  await expect(status(page)).toContainText('6♣, then 7♣, opens the way.');
  expect(await boardOf(page)).toEqual(before);
  expect(await marksOf(page)).toMatchObject({ '6C': 'hint 1', '7C': 'chain 2', '9H': 'chain 3', '10H': 'wait ×' });
  await typeLine(page, '6C 7C 9H');
  await page.waitForTimeout(1500);
  await expect(status(page)).not.toContainText('costly');
  expect(await helpTaken(page)).toEqual(['hint']);
});

test('an unfinished search is worded as one, and deepens while the player thinks', async ({ page, context }) => {
  await withSettings(context, { meter: true });
  await context.route('**/solverWorker*', async (route) => {
    // A clock that races makes the first search run out of time, as it would on a very slow device.
    const slowStart =
      'const now = performance.now.bind(performance); let asked = 0; onmessage = () => asked++; performance.now = () => now() * (asked > 1 ? 1 : 1e4);';
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${slowStart}}${await response.text()}` });
  });
  await openDeal(page, '55&twos=free&gaps=random&early=yes');
  await showMeter(page);
  await expect(page.locator('.meter')).toContainText(/about \d+%, searching…/);
  await expect(page.locator('.meter')).toContainText('100%, proven', { timeout: 90_000 });
});

test.describe('without a working solver', () => {
  test('the meter comes back by itself', async ({ page, context }) => {
    await withSettings(context, { meter: true });
    await context.route('**/solverWorker*', (route) => route.abort());
    await openDeal(page, 2775);
    await showMeter(page);
    await expect(page.locator('.meter')).toContainText('not available');
    await context.unrouteAll();
    await expect(page.locator('.meter')).toContainText(/about \d+%$/, { timeout: 30_000 });
    await expect(notice(page, 'The coach could not run')).toBeHidden();
  });

  test('the player is told, and plays on', async ({ page, context }) => {
    await context.route('**/solverWorker*', (route) => route.abort());
    await openDeal(page, 2);
    await button(page, 'Hint').click();
    await expect(notice(page, 'The coach could not run')).toBeVisible();
    await card(page, words[0]).click();
    await expect(fact(page, 'Moves')).toHaveText('1');
    await context.unrouteAll();
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText(AIM);
  });
});

test('a hint ends an open choice, and a dialog stops the coach', async ({ page }) => {
  await openDeal(page, 1);
  await gapAt(page, 2, 1).click();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
  expect(Object.values(await marksOf(page))).not.toContain('choice');
  await fromMenu(page, 'Play it for me');
  await expect(button(page, 'Stop')).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'Close').click();
  await expect(button(page, 'Stop')).toHaveCount(0);
});
