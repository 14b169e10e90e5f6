import { PRESETS } from '../../../src/rules/index.ts';
import {
  button,
  dealName,
  expect,
  expectDeal,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  withSettings,
} from '../../support/browser/app.ts';
import { boardOf, card, expectBoard, gapAt, marksOf, typeLine } from '../../support/browser/board.ts';
import { openMoreGames, startNewGame } from '../../support/browser/settings.ts';
import { expectStored, storedEvents, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play, vector } from '../../support/games.ts';

const { words } = vector('gaps: a win');
const firstRound = words.slice(0, words.indexOf('shuffle'));

test('after the lesson, two fresh starts open on different deals, with no dialog', async ({ page, otherDevice }) => {
  const other = await otherDevice();
  for (const device of [page, other]) await withSettings(device.context(), { lessonDone: true });
  await Promise.all([page.goto('./'), other.goto('./')]);
  for (const device of [page, other]) await expect(dealName(device)).toHaveText(/^Deal \d+$/);
  await expect(dealName(page)).not.toHaveText(await dealName(other).textContent());
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a deal can open stuck or lost', async ({ page }) => {
  await openDeal(page, 2775);
  await expectPhase(page, 'stuck');
  await expect(status(page)).toContainText('3 shuffles left');
  await openDeal(page, '2775&shuffles=0');
  await expectPhase(page, 'lost');
});

test('undo and redo cross a shuffle and survive a reload', async ({ page }) => {
  const shuffled = play(newGame(2), [...firstRound, 'shuffle']);
  await openDeal(page, 2);
  await typeLine(page, [...firstRound, 'shuffle']);
  await page.keyboard.press('Control+z');
  await expectPhase(page, 'stuck');
  await expectStored(page, shuffled.events.length + 1);
  await page.reload();
  await expectPhase(page, 'stuck');
  await page.keyboard.press('Control+Shift+z');
  await expectBoard(page, shuffled);
  await button(page, 'Undo').click();
  await button(page, 'Shuffle').click();
  await expectBoard(page, shuffled);
  await expect(fact(page, 'Shuffles')).toHaveText('2 left');
});

test('a refusal says why, and leaves the log and the board alone', async ({ page }) => {
  await openDeal(page, 2);
  await card(page, '8S').click();
  await expect(status(page)).toHaveText('8♠ needs a gap below 7♠.');
  await card(page, '2S').click();
  await expect(status(page)).toContainText('This 2 is locked');
  await button(page, 'Shuffle').click();
  await expect(status(page)).toContainText('5♥ can still move');
  expect((await marksOf(page))['5H']).toBe('hint');
  await goTo(page, '#deal=0');
  await expect(notice(page, '“0” is not a deal number')).toBeVisible();
  await goTo(page, '#deal=5&twos=<b>loose');
  await expect(notice(page, 'Unknown value “<b>loose” for twos')).toBeVisible();
  await expectBoard(page, newGame(2));
  expect((await withDatabase(page)).events).toHaveLength(1);
});

test('a choice of 2s lights up, can be cancelled, and is picked by a second tap', async ({ page }) => {
  await openDeal(page, 1);
  await gapAt(page, 2, 1).click();
  expect(await marksOf(page)).toEqual({ '2C': 'choice', '2D': 'choice', '2H': 'choice', '2S': 'choice' });
  await button(page, 'Cancel').click();
  expect(await marksOf(page)).toEqual({});
  await gapAt(page, 2, 1).press('Enter');
  await card(page, '2H').click();
  await expectBoard(page, play(newGame(1), '2H/2'));
});

test('an early shuffle asks first', async ({ page }) => {
  await openDeal(page, '7&twos=free&gaps=random&early=yes');
  await button(page, 'Shuffle').click();
  await button(page, 'Keep playing').click();
  await expect(fact(page, 'Shuffles')).toHaveText('3 left');
  await button(page, 'Shuffle').click();
  await button(page, 'Shuffle anyway').click();
  await expectBoard(page, play(newGame(7, PRESETS.addiction), 'shuffle'));
});

test('New game deals by number, by date and under custom rules, and keeps the game before', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await openMoreGames(page);
  await page.getByLabel('deal number').fill('4294967296');
  await button(page, 'Deal').click();
  await expect(page.getByRole('alert')).toContainText('is not a deal number');
  await page.getByLabel('deal number').fill(' 1,234 ');
  await page.getByLabel('Custom').check();
  await page.getByLabel('Shuffles').selectOption('Unlimited');
  await button(page, 'Deal').click();
  await expectDeal(page, 1234);
  await expect(fact(page, 'Shuffles')).toHaveText('∞');
  await startNewGame(page, { game: 'Gaps', deal: 20270309 });
  await expectBoard(page, newGame(20270309, PRESETS.gaps));
  await expect
    .poll(async () =>
      (await withDatabase(page)).summaries
        .map(({ id, deal, results }) => (id.startsWith('left-') ? `${deal}:given up` : `${deal}:${results[0].moves}`))
        .sort(),
    )
    .toEqual(['1234:0', '20270309:0', '2:1', '2:given up']);
});

test('a deal link resumes its game on reload, and when opened again', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  const board = await boardOf(page);
  await expectStored(page, 2);
  await page.reload();
  await expectBoard(page, board);
  await openDeal(page, 2);
  await expectBoard(page, board);
  expect((await withDatabase(page)).summaries).toHaveLength(1);
});

test('the clock starts at the first move, and stops while hidden or on another screen', async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate(
      (value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      hidden ? 'hidden' : 'visible',
    );
  await page.clock.install();
  await openDeal(page, 2);
  await page.clock.fastForward('10:00');
  await expect(fact(page, 'Time')).toHaveText('0:00');
  await typeLine(page, '9C');
  await page.clock.fastForward('05:00');
  await setHidden(true);
  await page.clock.fastForward('30:00');
  await setHidden(false);
  await fromMenu(page, 'Progress');
  await expect(page.getByRole('heading', { name: 'Progress' })).toBeVisible();
  await page.clock.fastForward('30:00');
  await page.goBack();
  await expect(fact(page, 'Time')).toHaveText('5 min');
  await page.reload();
  await expect(fact(page, 'Time')).toHaveText('5 min');
  await typeLine(page, '2D/2');
  await expect(fact(page, 'Time')).toHaveText(/^5:\d\d$/);
});

test('the clock of a table that is left alone counts in minutes, until the next move', async ({ page }) => {
  await page.clock.install();
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await page.clock.fastForward('00:30');
  await expect(fact(page, 'Time')).toHaveText(/^0:[3-5]\d$/);
  await page.clock.fastForward('00:30');
  await expect(fact(page, 'Time')).toHaveText('1 min');
  await page.clock.fastForward('01:00');
  await expect(fact(page, 'Time')).toHaveText('2 min');
  await button(page, 'Undo').click();
  await expect(fact(page, 'Time')).toHaveText(/^2:\d\d$/);
  await page.clock.fastForward('01:01');
  await expect(fact(page, 'Time')).toHaveText(/^3:\d\d$/);
  await page.clock.fastForward('01:00');
  await expect(fact(page, 'Time')).toHaveText('4 min');
});

test('a clock set back a year leaves events in order and time running forwards', async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 5, 1) });
  await openDeal(page, 2);
  await typeLine(page, '9C 2D/2');
  await page.clock.setSystemTime(new Date(2026, 5, 1));
  await typeLine(page, '6S 6C');
  await expectStored(page, 5);
  const events = await storedEvents(page);
  expect(events.map(({ move }) => move).slice(1)).toEqual(['9C', '2D/2', '6S', '6C']);
  for (const field of ['at', 'clock']) {
    const times = events.map((event) => event[field]);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  }
  await expect(fact(page, 'Time')).toHaveText(/^0:\d\d$/);
});
