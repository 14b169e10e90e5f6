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
import { boardOf, card, expectBoard, marksOf, typeLine } from '../../support/browser/board.ts';
import { figure } from '../../support/browser/progress.ts';
import { openNearEnd, restore, storedEvents } from '../../support/browser/storage.ts';
import { newGame, play, someGames, timedGame, vector } from '../../support/games.ts';

const { words } = vector('gaps: a win');

async function openReview(page) {
  await restore(page, [timedGame('win', 'gaps: a win', 1)]);
  await goTo(page, '#/review/win');
}

const slider = (page) => page.getByRole('slider');
const title = (page) => page.getByRole('heading', { level: 1 });
const expectKeyMoment = (page, words) => expect(page.locator('.key-moment')).toContainText(words, { timeout: 150_000 });

function countWorkers(page) {
  const count = { workers: 0 };
  page.on('worker', () => count.workers++);
  return count;
}

test.beforeEach(({ page }) => agreeToHelp(page));

test('a review opens on the board at its key moment, has its figures one level down, and is kept', async ({ page }) => {
  await openReview(page);
  // It is step 83 of the log, after two shuffles.
  await expectKeyMoment(page, 'Move 81 cost the most. 10♥ should have waited.');
  await expect(title(page)).toHaveText('Review');
  await expectBoard(page, play(newGame(2), words.slice(0, 82)));
  expect(await marksOf(page)).toEqual({ '10H': 'wait ×' });
  await expect(page.locator('.tiles')).toHaveCount(0);

  await button(page, 'More').click();
  await expect(page.locator('.mistake[aria-current]')).toContainText(
    /Move 81: 10♥ Key moment the chance to win fell from/,
  );
  expect(await page.locator('.summary').innerText()).not.toMatch(/about 100%|about 0%/);
  await page.getByLabel('Figures').check();
  await expect(tile(page, 'Accuracy, of 100')).toHaveText(/^[5-9]\d$/);
  await expect(page.locator('.summary')).toContainText(
    /The shuffles were lucky: on average, one raised the chance to win from \d+%/,
  );
  await expect(page.locator('.round')).toHaveText([
    /^Before the first shuffle6 of 48.*would have placed \d+ more/,
    /^After shuffle 115 of 48.*lucky/,
    /33 of 48/,
    /48 of 48/,
  ]);
  await button(page, 'Before the first shuffle').click();
  const place = `Move ${words.indexOf('shuffle')} of 116`;
  await expect(status(page)).toContainText(place);

  const count = countWorkers(page);
  await page.reload();
  await expect(button(page, 'Next mistake')).toBeVisible();
  await expect(status(page)).toContainText(place);
  expect(count.workers).toBe(0);
});

test('a review that is still at work shows the last board, and leaves a player where they stepped', async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/solverWorker/, (route) => held.then(() => route.continue()));
  await openReview(page);
  await expect(status(page)).toHaveText('Reviewing each move…');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expectBoard(page, vector('gaps: a win').board);
  await button(page, 'Previous step').click();
  release();
  await expect(button(page, 'First mistake')).toBeVisible({ timeout: 150_000 });
  await expect(slider(page)).toHaveValue('118');
  await button(page, 'First mistake').click();
  await expect(button(page, 'Why')).toBeVisible();
});

test('a game with no mistake opens on its last board, and a replay can turn to its review and back', async ({
  page,
}) => {
  await restore(page, [play(newGame(2, DEFAULT_RULES, 'begun'), words.slice(0, 1))]);
  await goTo(page, '#/replay/begun');
  await button(page, 'Review').click();
  await expectKeyMoment(page, /no mistake|No big mistake/);
  await expect(title(page)).toHaveText('Review');
  await expect(title(page)).toBeFocused();
  await expect(slider(page)).toHaveValue('1');
  await expect(button(page, 'Play from here')).toBeVisible();
  await button(page, 'More').click();
  await button(page, 'Watch the replay').click();
  await expect(title(page)).toHaveText('Replay');
  await expect(slider(page)).toHaveValue('0');
});

test('a reason is drawn, and its line can be played by hand, stepped and watched', async ({ page }) => {
  await page.clock.install();
  await openReview(page);
  const stored = await storedEvents(page, 'win');
  await pressKeyMoment(page, 'Why');
  expect(await marksOf(page)).toEqual({ '6C': 'hint 1', '7C': 'chain 2', '9H': 'chain 3', '10H': 'wait ×' });
  await expect(card(page, '7C')).toHaveAccessibleName(/, step 2 of 3$/);
  await expect(card(page, '10H')).toHaveAccessibleName(/, should wait$/);
  await expect(page.getByRole('img', { name: /^You · \d+% to win. Runs: up to 9 of clubs/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Coach · \d+% to win/ })).toBeVisible();
  const start = await boardOf(page);
  await typeLine(page, '10H');
  await expect(status(page)).toContainText('10♥ leaves the better way');
  await typeLine(page, '6C');
  await button(page, 'Next step').click();
  await expect(status(page)).toContainText('Now 9♥: the move that 10♥ would have ruled out.');
  for (let step = 0; step < 2; step++) await button(page, 'Previous step').click();
  expect(await boardOf(page)).toEqual(start);
  await button(page, 'Play the better way').click();
  await hurryUntil(page, status(page).filter({ hasText: /Now a shuffle, with about \d\d%/ }));
  await button(page, 'Back').click();
  await expect(page.locator('.key-moment')).toBeVisible();
  expect(await storedEvents(page, 'win')).toEqual(stored);
});

test('on the smallest phone both endings name their cards', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openReview(page);
  await pressKeyMoment(page, 'Why');
  await button(page, 'Next step').click();
  await expect(page.locator('.ending').first().locator('.run')).toHaveText([/9/, /10/, /J/, /7/], {
    useInnerText: true,
  });
  await expect(page.locator('.ending').last()).toBeInViewport({ ratio: 1 });
});

test('a notice leaves the buttons of the header free', async ({ page }) => {
  await openReview(page);
  await expect(page.locator('.replay')).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'no game');
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  const strip = page.locator('.notices[data-view="strip"]');
  await expect(strip).toContainText('Nothing was changed');
  const overlap = async () => {
    const [{ x, width }, control] = [await strip.boundingBox(), await button(page, 'Share').boundingBox()];
    return x + width - control.x;
  };
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 844, height: 390 },
    { width: 820, height: 1180 },
    DESKTOP,
  ]) {
    await page.setViewportSize(viewport);
    await expect.poll(overlap).toBeLessThanOrEqual(0);
  }
});

test('a wrong 2 and a missed shuffle are explained beside the coach’s ending', async ({ page }) => {
  const line = '2C/3 KS 8C JD 7C 3D 4S QC KD 7D 2D/2 9H 9S QS 5C 2H/4 9C 3C';
  await restore(page, [play(newGame(40, { ...DEFAULT_RULES, early: 'yes', shuffles: 1 }, 'greedy'), line)]);
  await goTo(page, '#/review/greedy');
  await expectKeyMoment(page, /move/i);
  for (const [place, reason] of [/The run can grow to K/, /That shuffle wins about \d+%, or \d+% after/].entries()) {
    await button(page, 'More').click();
    await page.locator('.mistake').nth(place).click();
    await button(page, 'Why').click();
    await expect(status(page)).toContainText(reason);
  }
  await expect(page.getByRole('img', { name: /^Coach · \d+% to win/ })).toBeVisible();
});

test('in a second try each wrong answer has its own reason, and a right one is accepted', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await restore(page, [timedGame('loss', 'gaps: a loss', 1)]);
  await goTo(page, '#/review/loss');
  await pressKeyMoment(page, 'Try again');
  await expect(status(page)).toContainText('Find a better move');
  expect(await marksOf(page)).toEqual({});
  const [, played] = (await status(page).textContent()).match(/better move than (\w+.)/);
  await typeLine(
    page,
    played.replace(/[♣♦♥♠]/, (sign) => 'CDHS'['♣♦♥♠'.indexOf(sign)]),
  );
  await expect(status(page)).toContainText(new RegExp(`Not that one. ${played} (should wait|is needed)`));
  await button(page, 'Show me').click();
  const suggested = page.locator('[aria-label$="suggested"]:not([aria-label^="gap"])');
  const better = (await suggested.getAttribute('aria-label')).split(',')[0];
  await button(page.locator('.mistake-panel'), 'Try again').click();
  await page.locator(`[aria-label^="${better},"]`).press('Enter');
  await expect(status(page)).toContainText(/^Yes, /);
});

test('Esc and both kinds of Back close a mistake, with the focus on the button that opened it', async ({ page }) => {
  await openReview(page);
  await pressKeyMoment(page, 'Try again');
  await button(page, 'Back').click();
  await expect(button(page.locator('.key-moment'), 'Try again')).toBeFocused();
  const why = button(page, 'Why');
  for (const leave of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await why.press('Enter');
    await expect(page.locator('.mistake-panel')).toBeVisible();
    await leave();
    await expect(why).toBeFocused();
  }

  // The first Esc only takes back the card that was being typed.
  await slider(page).fill('0');
  await button(page, 'Next mistake').click();
  const first = Number(await slider(page).inputValue());
  await why.press('Enter');
  await page.keyboard.type('8');
  await page.keyboard.press('Escape');
  await button(page, 'What it cost').press('Enter');
  await button(page.locator('.mistake-panel'), 'Next mistake').press('Enter');
  await page.keyboard.press('Escape');
  await expect(why).toBeFocused();
  expect(Number(await slider(page).inputValue())).toBeGreaterThan(first);
  // The studies that have ended are not in the way.
  await page.goBack();
  await expect(page).toHaveURL(/import$/);
});

test('an open mistake outlives a reload, Forward and a dialog, also in a shared game', async ({ page }) => {
  await page.goto('./#/import');
  await chooseFile(page, vector('gaps: a win').log);
  await button(page, 'More').click();
  await button(page, 'Review').click();
  const address = page.url();
  await pressKeyMoment(page, 'Try again');
  const board = await boardOf(page);
  const expectOpen = async () => {
    await expect(status(page)).toContainText('Find a better move than 10♥');
    expect([await boardOf(page), page.url()]).toEqual([board, address]);
  };
  await page.reload();
  await expectOpen();
  await page.goBack();
  await expect(page.locator('.key-moment')).toBeVisible();
  await page.goForward();
  await expectOpen();
  await button(page, 'More').press('Enter');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectOpen();
  await page.goBack();
  await expect(page.locator('.key-moment')).toBeVisible();

  // A second try that was begun from the reason does not fall back to it.
  await pressKeyMoment(page, 'Why');
  await button(page, 'Try again').click();
  await expectOpen();
  await page.reload();
  await expectOpen();
  await button(page, 'Back').click();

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
  await expect(status(page)).toContainText('The better way, move 2 of');
  await typeLine(page, 'undo');
  expect(await boardOf(page)).toEqual(start);

  await restore(page, [play(newGame(108, { ...DEFAULT_RULES, early: 'yes' }, 'early'), 'shuffle')]);
  await goTo(page, '#/review/early');
  await pressKeyMoment(page, 'Try again');
  await typeLine(page, 'shuffle');
  await expect(status(page)).toContainText('Not that one. No shuffle was needed');
  await button(page, 'Show me').click();
  await typeLine(page, 'shuffle');
  await expect(status(page)).toContainText('Not yet.');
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

test('looking through the latest games passes over those that have a review', async ({ page, context }) => {
  await restore(page, [timedGame('earlier', 'mini: a win', 1)]);
  await goTo(page, '#/training');
  await button(page, 'Look through my latest games').click();
  await expect(page.getByText('Your latest games have been looked through.')).toBeVisible({ timeout: 120_000 });
  // A solver that never loads keeps the count where it starts.
  await context.route('**/solverWorker*', () => {});
  await page.reload();
  await restore(page, [timedGame('later', 'gaps: a win', 2)]);
  await goTo(page, '#/training');
  await expect(page.getByText('1 of your latest games has not been looked through.')).toBeVisible();
  await button(page, 'Look through my latest games').press('Enter');
  await expect(page.getByText('Reviewing, 1 to go…')).toBeVisible();
  await expect(button(page, 'Stop')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Look through my latest games')).toBeFocused();
});
