import { DEFAULT_RULES } from '../../../src/rules/index.ts';
import {
  agreeToHelp,
  button,
  chooseFile,
  DESKTOP,
  expect,
  expectPhase,
  goTo,
  hurryUntil,
  pressKeyMoment,
  status,
  test,
  tile,
  whenFullyStarted,
} from '../../support/browser/app.ts';
import { boardOf, card, marksOf, typeLine } from '../../support/browser/board.ts';
import { figure, rowAction, rows } from '../../support/browser/progress.ts';
import { openNearEnd, restore, storedEvents } from '../../support/browser/storage.ts';
import { newGame, play, someGames, timedGame, vector } from '../../support/games.ts';

const { words } = vector('gaps: a win');

async function openReview(page) {
  await restore(page, [timedGame('win', 'gaps: a win', 1)]);
  await goTo(page, '#/history');
  await rowAction(page, rows(page), 'Review');
}

function countWorkers(page) {
  const count = { workers: 0 };
  page.on('worker', () => count.workers++);
  return count;
}

test.beforeEach(({ page }) => agreeToHelp(page));

test('a review opens with its summary, counts moves as the table does, and is kept', async ({ page }) => {
  await openReview(page);
  // It is step 83 of the log, after two shuffles.
  await expect(page.locator('.key-moment')).toContainText(/Move 81: 10♥.*10♥ should wait: 9♥ moves first/, {
    timeout: 150_000,
  });
  await expect(tile(page, 'Accuracy, of 100')).toHaveText(/^[5-9]\d$/);
  await expect(tile(page, 'Luck per shuffle')).toHaveText(/^\+\d\d?$/);
  await expect(tile(page, 'Cost per mistake')).toHaveText(/^[-−]\d\d?$/);
  await expect(page.locator('.tiles + .note')).toContainText('points of the chance to win');
  await expect(page.locator('.round')).toHaveText([/\+6, par \+\d+/, /\+9, par.*lucky/, /\+18, par/, /\+15, par \+15/]);
  await expect(page.locator('.graph-scale')).toHaveText('100%50%0%');
  await expect(page.getByText('assumes the coach’s play')).toHaveCount(1);
  const summary = await page.locator('.summary').innerText();
  expect(summary).not.toMatch(/about 100%|about 0%/);

  await button(page, 'Round 1').click();
  await expect(status(page)).toContainText(`Move ${words.indexOf('shuffle')} of 116`);
  await button(page, 'Summary').click();
  await expect(page.locator('.key-moment')).toBeVisible();
  const count = countWorkers(page);
  await page.reload();
  await expect(page.locator('.summary')).toHaveText(summary, { useInnerText: true });
  expect(count.workers).toBe(0);
});

test('a reason is drawn, and its line can be played by hand, stepped and watched', async ({ page }) => {
  await page.clock.install();
  await openReview(page);
  const stored = await storedEvents(page, 'win');
  await pressKeyMoment(page, 'Why');
  expect(await marksOf(page)).toEqual({ '6C': 'hint 1', '7C': 'chain 2', '9H': 'chain 3', '10H': 'wait ×' });
  await expect(card(page, '7C')).toHaveAccessibleName(/, step 2 of 3$/);
  await expect(card(page, '10H')).toHaveAccessibleName(/, should wait$/);
  await expect(page.getByRole('img', { name: /^Reached: 33 home. Runs: up to 9 of clubs/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Possible: 4\d home/ })).toBeVisible();
  const start = await boardOf(page);
  await typeLine(page, '10H');
  await expect(status(page)).toContainText('10♥ leaves the better line');
  await typeLine(page, '6C');
  await button(page, 'Next step').click();
  await expect(status(page)).toContainText('Now 9♥: the move that 10♥ would have ruled out.');
  for (let step = 0; step < 2; step++) await button(page, 'Previous step').click();
  expect(await boardOf(page)).toEqual(start);
  await button(page, 'Play the better line').click();
  await hurryUntil(page, status(page).filter({ hasText: /The better line shuffles here, with about \d\d%/ }));
  await button(page, 'Done').click();
  await expect(page.locator('.key-moment')).toBeVisible();
  expect(await storedEvents(page, 'win')).toEqual(stored);
});

test('on the smallest phone both endings name their cards', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openReview(page);
  await pressKeyMoment(page, 'Why');
  await expect(page.locator('.ending').first().locator('.run')).toHaveText([/9/, /10/, /J/, /7/], {
    useInnerText: true,
  });
  await expect(page.locator('.ending').last()).toBeInViewport({ ratio: 1 });
});

test('a notice leaves the buttons of the header free, with the review on or off', async ({ page }) => {
  const rest = await openNearEnd(page, 'gaps: a win');
  await whenFullyStarted(page);
  await typeLine(page, rest);
  await button(page, 'Review').click();
  await expect(page.locator('.replay')).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'no game');
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  const strip = page.locator('.notices[data-view="strip"]');
  await expect(strip).toContainText('Nothing was imported');
  const review = button(page.locator('.bar'), 'Review');
  const overlap = async () => {
    const [{ x, width }, control] = [await strip.boundingBox(), await review.boundingBox()];
    return x + width - control.x;
  };
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 844, height: 390 },
    { width: 820, height: 1180 },
    DESKTOP,
  ]) {
    await page.setViewportSize(viewport);
    for (const isOn of ['true', 'false']) {
      await expect(review).toHaveAttribute('aria-pressed', isOn);
      await expect.poll(overlap).toBeLessThanOrEqual(0);
      await review.click();
    }
  }
});

test('a wrong 2 and a missed shuffle are explained, and fewer cards are not called possible', async ({ page }) => {
  const line = '2C/3 KS 8C JD 7C 3D 4S QC KD 7D 2D/2 9H 9S QS 5C 2H/4 9C 3C';
  await restore(page, [play(newGame(40, { ...DEFAULT_RULES, early: 'yes', shuffles: 1 }, 'greedy'), line)]);
  await goTo(page, '#/review/greedy');
  await expect(page.locator('.mistake')).toHaveText(
    [/2. can build up to K/, /That shuffle wins about \d+%, or \d+% after/],
    {
      timeout: 150_000,
    },
  );
  await page.locator('.mistake').last().click();
  await expect(page.getByRole('img', { name: /^Better: \d home/ })).toBeVisible();
});

test('in Retry each wrong answer has its own reason, and a right one is accepted', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await restore(page, [timedGame('loss', 'gaps: a loss', 1)]);
  await goTo(page, '#/review/loss');
  await pressKeyMoment(page, 'Retry');
  await expect(status(page)).toContainText('Find a better way');
  expect(await marksOf(page)).toEqual({});
  const [, played] = (await status(page).textContent()).match(/You played (\w+.)/);
  await typeLine(
    page,
    played.replace(/[♣♦♥♠]/, (sign) => 'CDHS'['♣♦♥♠'.indexOf(sign)]),
  );
  await expect(status(page)).toContainText(new RegExp(`Not that one. ${played} (should wait|is needed)`));
  await button(page, 'Show the line').click();
  const suggested = page.locator('[aria-label$="suggested"]:not([aria-label^="gap"])');
  const better = (await suggested.getAttribute('aria-label')).split(',')[0];
  await button(page.locator('.mistake-panel'), 'Retry').click();
  await page.locator(`[aria-label^="${better},"]`).press('Enter');
  await expect(status(page)).toContainText(/^Yes, /);
});

test('Done, Esc and both kinds of Back close a mistake, with the focus on the control of its mistake', async ({
  page,
}) => {
  await openReview(page);
  await pressKeyMoment(page, 'Retry');
  await button(page, 'Done').click();
  await expect(button(page.locator('.key-moment'), 'Retry')).toBeFocused();
  const last = page.locator('.mistake').last();
  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => button(page, 'Back').press('Enter'),
  ]) {
    await last.press('Enter');
    await expect(page.locator('.mistake-panel')).toBeVisible();
    await leave();
    await expect(last).toBeFocused();
    await expect(last).toBeInViewport();
  }

  // The first Esc only takes back the card that was being typed.
  await page.locator('.mistake').first().press('Enter');
  await page.keyboard.type('8');
  await page.keyboard.press('Escape');
  await button(page.locator('.mistake-panel'), 'Next$').press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.locator('.mistake').nth(1)).toBeFocused();

  await page.getByRole('slider').fill('83');
  await button(status(page), 'Why').press('Enter');
  await button(page, 'Done').press('Enter');
  await expect(button(status(page), 'Why')).toBeFocused();
  // The studies that have ended are not in the way.
  await page.goBack();
  await expect(page).toHaveURL(/history$/);
});

test('an open mistake outlives a reload, Forward and a dialog, also in a shared game', async ({ page }) => {
  await page.goto('./#/import');
  await chooseFile(page, vector('gaps: a win').log);
  await button(page, 'Review').click();
  const address = page.url();
  await pressKeyMoment(page, 'Retry');
  const board = await boardOf(page);
  const expectOpen = async () => {
    await expect(status(page)).toContainText('You played 10♥');
    expect([await boardOf(page), page.url()]).toEqual([board, address]);
  };
  await page.reload();
  await expectOpen();
  await page.goBack();
  await expect(page.locator('.key-moment')).toBeVisible();
  await page.goForward();
  await expectOpen();
  await button(page, 'Moves').press('Enter');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectOpen();
  await page.goBack();
  await expect(page.locator('.key-moment')).toBeVisible();

  // A second try that was begun from the reason does not fall back to it.
  await pressKeyMoment(page, 'Why');
  await button(page, 'Retry').click();
  await expectOpen();
  await page.reload();
  await expectOpen();
  await button(page, 'Done').click();

  // A mistake that the review no longer has leaves the review itself.
  await pressKeyMoment(page, 'Why');
  await page.evaluate(() =>
    history.replaceState({ ...history.state, mistake: { ...history.state.mistake, index: 9999 } }, ''),
  );
  await page.reload();
  await expect(page.locator('.key-moment')).toBeVisible();
});

test('in an open mistake S shuffles or says why not, and U takes a move back', async ({ page }) => {
  await openReview(page);
  await pressKeyMoment(page, 'Why');
  const start = await boardOf(page);
  await typeLine(page, 'shuffle');
  await expect(status(page)).toContainText('No shuffle while a move remains');
  await typeLine(page, '6C');
  await expect(status(page)).toContainText('Better line, 2 of');
  await typeLine(page, 'undo');
  expect(await boardOf(page)).toEqual(start);

  await restore(page, [play(newGame(108, { ...DEFAULT_RULES, early: 'yes' }, 'early'), 'shuffle')]);
  await goTo(page, '#/review/early');
  await pressKeyMoment(page, 'Retry');
  await typeLine(page, 'shuffle');
  await expect(status(page)).toContainText('Not that one. No shuffle was needed');
  await button(page, 'Show the line').click();
  await typeLine(page, 'shuffle');
  await expect(status(page)).toContainText('The better line plays on here');
});

test('a finished game is reviewed in the background, for the statistics', async ({ page }) => {
  const rest = await openNearEnd(page, 'gaps: a win');
  await whenFullyStarted(page);
  await typeLine(page, rest);
  await expectPhase(page, 'won');
  const scores = () =>
    page.evaluate(async () => {
      if (!(await indexedDB.databases()).some(({ name }) => name === 'gaps-reviews')) return 0;
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('gaps-reviews'));
      return result(database.transaction('scores').objectStore('scores').count()).finally(() => database.close());
    });
  await expect.poll(scores, { timeout: 120_000 }).toBe(1);
  await goTo(page, '#/statistics');
  await expect(page.getByText('1 of 1 game reviewed.')).toBeVisible();
  await expect(figure(page, 'Accuracy')).toHaveText(/^[5-9]\d$/);
  await expect(page.locator('.panel', { hasText: 'by kind' })).toContainText('Moved a card that was needed');
});

test('restored games are reviewed on request, and reviews can be made again', async ({ page }) => {
  const older = timedGame('older', 'blue-moon: a win', 0);
  await restore(page, [older, ...someGames().slice(0, 3)]);
  await goTo(page, '#/statistics');
  await button(page, 'Review the rest').click({ timeout: 120_000 });
  await expect(page.getByText('4 of 4 games reviewed.')).toBeVisible({ timeout: 120_000 });
  const kinds = page.locator('.panel', { hasText: 'by kind' });
  const before = await kinds.textContent();
  await button(page, 'Review them again').click();
  await expect(page.getByText(/^0 of 4 games reviewed. Reviewing/)).toBeVisible();
  await expect(page.getByText('4 of 4 games reviewed.')).toBeVisible({ timeout: 120_000 });
  await expect(kinds).toHaveText(before);
});
