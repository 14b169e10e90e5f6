import { button, DESKTOP, expect, expectPhase, fact, openDeal, test } from '../support/browser/app.ts';
import {
  card,
  centreOf,
  expectBoard,
  gapFor,
  inWords,
  labelsOf,
  playLine,
  typeLine,
} from '../support/browser/board.ts';
import { vector } from '../support/games.ts';

const win = vector('gaps: a win');
const loss = vector('gaps: a loss');

// A whole game by mouse, by typing and by ear. test/app/wholeGame.spec.ts has one by touch.

test('dragging loses a game, which offers every way on', async ({ page }) => {
  await openDeal(page, 1);
  await playLine(page, loss.words, async (word) => {
    await page.mouse.move(...(await centreOf(card(page, word))));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(gapFor(page, word))));
    await page.mouse.up();
  });
  await expectPhase(page, 'lost');
  await expectBoard(page, loss.board);
  for (const name of ['Undo', 'Try this deal again', 'Review', 'New game'])
    await expect(button(page, name)).toBeEnabled();
  await button(page, 'Try this deal again').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await button(page, 'Undo').click();
  await expectPhase(page, 'lost');
});

test('typing cards wins Blue Moon', async ({ page }) => {
  const { words, board } = vector('blue-moon: a win');
  await page.setViewportSize(DESKTOP);
  await openDeal(page, '15&shuffles=2&suits=aces');
  await typeLine(page, words);
  await expectPhase(page, 'won');
  await expectBoard(page, board);
});

test('labels, announcements, N and Enter are enough to win, and each step is announced once', async ({ page }) => {
  await openDeal(page, 2);
  await page.getByRole('status').evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      childList: true,
      subtree: true,
      characterData: true,
    });
  });
  const focused = () => page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? '');
  const lastHeard = () => page.evaluate(() => window.heard.at(-1));
  async function choose(start) {
    for (let presses = 0; presses < 8 && !(await focused()).startsWith(start); presses++)
      await page.keyboard.press('n');
    await page.keyboard.press('Enter');
  }
  for (const word of win.words) {
    if (word === 'shuffle') {
      expect(await lastHeard()).toMatch(/Stuck, with \d shuffles? left/);
      const place = (await focused()).match(/row \d, column \d+/)[0];
      await page.keyboard.press('s');
      expect(await focused()).toContain(place);
      continue;
    }
    await choose(`${inWords(word)},`);
    if ((await lastHeard()).startsWith('Choose')) await choose(`gap, row ${word.at(-1)}, column 1,`);
    expect(await lastHeard()).toMatch(new RegExp(`^${inWords(word)} to row \\d, column \\d+\\. New gap at row`));
  }
  expect(await lastHeard()).toContain('You won');
  const heard = await page.evaluate(() => window.heard);
  expect(heard.filter((words) => !words.startsWith('Choose'))).toHaveLength(win.words.length);
  expect((await labelsOf(page)).filter((label) => label.includes('in a run'))).toHaveLength(48);
});
