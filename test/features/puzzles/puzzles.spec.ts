import { DEFAULT_RULES, finishingLine, formatBoard, formatStep, playMove, startOf } from '../../../src/rules/index.ts';
import { solve } from '../../../src/solver/index.ts';
import {
  button,
  chooseBackup,
  downloadOf,
  expect,
  expectPhase,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  tile,
  WITH_SERVICE_WORKER,
  whenFullyStarted,
  whenOfflineReady,
} from '../../support/browser/app.ts';
import { boardOf, expectBoard, marksOf, tapMove, typeLine } from '../../support/browser/board.ts';
import { storageSwitch } from '../../support/browser/faults.ts';
import { openFigures } from '../../support/browser/progress.ts';
import { expectStored, openNearEnd, storedEvents, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play } from '../../support/games.ts';
import { losingMovesAt } from '../../support/puzzles.ts';

test.use({ hasTouch: true });

const heading = (page) => page.getByRole('heading', { level: 1 });
const link = (page, name) => page.getByRole('link', { name });

/** The rated puzzles are random, so each is read from the screen. */
async function posedOn(page, rules = { ...DEFAULT_RULES, shuffles: 0 }) {
  await expect(page.locator('.puzzle .status')).not.toContainText('Solved');
  return startOf({ deal: 1, rules, board: await boardOf(page) });
}

/** Plays the solver's line for as long as there is something to decide. */
async function solveOn(page, start, move = (word) => typeLine(page, [word])) {
  let position = start;
  for (const step of solve(start).line) {
    if (finishingLine(position)) break;
    await move(formatStep(step));
    position = playMove(position, step);
    if (!finishingLine(position)) await expectBoard(page, formatBoard(position));
  }
  await expect(status(page)).toContainText('Solved!');
}

async function miss(page) {
  const position = await posedOn(page);
  await typeLine(page, [formatStep(losingMovesAt(position)[0])]);
  await expect(status(page)).toContainText('That gives up the win.');
  return position;
}

test.describe('with the app stored', () => {
  test.use(WITH_SERVICE_WORKER);

  test('puzzles are solved offline by touch and by keys, and leave the game and its records alone', async ({
    page,
    server,
  }) => {
    await openDeal(page, 2);
    await typeLine(page, '9C');
    await expectStored(page, 2);
    const before = await withDatabase(page);
    await whenOfflineReady(page);
    await server.close();
    await page.reload();
    await fromMenu(page, 'Learn');
    await link(page, 'Solve puzzles').click();
    await expect(heading(page)).toContainText('Your rating: 1,100');
    await solveOn(page, await posedOn(page), (word) => tapMove(page, word));
    await expect(status(page)).toContainText('Your rating rises');
    await expect(button(page, 'Next')).toBeFocused();
    await page.keyboard.press('Enter');
    await solveOn(page, await posedOn(page));
    await expect.poll(async () => (await boardOf(page)).filter((row) => /^2.*K. --$/.test(row))).toHaveLength(4);

    await openFigures(page);
    await expect(tile(page, 'Right at first try')).toHaveText('2 of 2');
    await expect(page.getByText('for you alone')).toBeVisible();
    await expect(page.locator('.trend')).toBeVisible();
    await goTo(page, '#/');
    await expectBoard(page, play(newGame(2), '9C'));
    expect(await withDatabase(page)).toEqual(before);
  });
});

test('a losing move gets its reason, aloud and on the board, and no reload or skip dodges the miss', async ({
  page,
}) => {
  await page.goto('./#/puzzles');
  const position = await miss(page);
  await expect(page.locator('.announcer')).toContainText(/ of \w+.* That gives up the win/);
  expect(Object.keys(await marksOf(page))).not.toEqual([]);
  await page.reload();
  await expect(status(page)).toContainText('That gives up the win.');
  await button(page, 'Try again').click();
  await expectBoard(page, formatBoard(position));
  await solveOn(page, position);
  await expect(status(page)).toContainText('Only the first try counts');

  await button(page, 'Next').click();
  const second = formatBoard(await posedOn(page));
  await page.reload();
  await expectBoard(page, second);
  await button(page, 'Skip').click();
  await button(page, 'Keep trying').click();
  await expectBoard(page, second);
  await button(page, 'Skip').click();
  await button(page, 'Skip it').click();
  await openFigures(page);
  await expect(tile(page, 'Right at first try')).toHaveText('0 of 2');
});

test('a miss counts while storage is refused, and is stored later', async ({ page }) => {
  const storage = await storageSwitch(page);
  await page.goto('./#/puzzles');
  await posedOn(page);
  await storage.refuse();
  await miss(page);
  await expect(notice(page, 'puzzle progress may be incomplete')).toBeAttached();
  await page.reload();
  await openFigures(page);
  await expect(tile(page, 'Right at first try')).toHaveText('0 of 1');
});

test('a link opens the puzzle at its start on another device, and a broken one says why', async ({
  page,
  otherDevice,
}) => {
  await page.goto('./#/puzzles');
  const position = await miss(page);
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox').inputValue();
  const friend = await otherDevice();
  await friend.goto(address);
  await expectBoard(friend, formatBoard(position));
  await expect(heading(friend)).toContainText('Not rated');
  expect(await marksOf(friend)).toEqual({});
  await solveOn(friend, position);
  await friend.goto(address.slice(0, -4));
  await expect(friend.getByText(/cut short/)).toBeVisible();
});

test('the mistakes of a lost game come back as puzzles, here and on a device that restores the backup', async ({
  page,
  otherDevice,
}) => {
  const words = await openNearEnd(page, 'gaps: a loss');
  await whenFullyStarted(page);
  await typeLine(page, words);
  await expectPhase(page, 'lost');
  await goTo(page, '#/puzzles');
  await miss(page);
  await goTo(page, '#/training');
  await link(page, 'Practise my mistakes').click({ timeout: 120_000 });
  await expect(status(page)).toContainText('One of your games went wrong here');
  await button(page, 'Hint').click();
  await button(page, 'Show the hint').click();
  await button(page, 'Use help').press('Enter');
  await expect(status(page)).toContainText(/Play .* next/);
  await expect.poll(async () => (await storedEvents(page)).at(-1).kind).toBe('hint');
  await openFigures(page);
  await expect(tile(page, 'Right at first try')).toHaveText('0 of 1');
  await goTo(page, '#/training');
  // Reviews stay on their device, so only the note of the games that have none may differ.
  const progressOn = async (device) =>
    (await device.locator('.learn').innerText())
      .replace(/.*(looked through\.|Look through my latest games)/g, '')
      .replace(/\s+/g, ' ');
  const training = await progressOn(page);
  await goTo(page, '#/import');
  const backup = await downloadOf(page, button(page, 'Save a backup'));

  const tablet = await otherDevice();
  await tablet.goto('./#/import');
  await chooseBackup(tablet, backup);
  await expect(notice(tablet, 'puzzle progress is restored')).toBeVisible();
  await goTo(tablet, '#/training');
  await expect.poll(() => progressOn(tablet)).toBe(training);
  await goTo(tablet, '#/history');
  await expect(tablet.locator('.game')).toHaveCount(1);
});
