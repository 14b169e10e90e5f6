import { PRESETS } from '../../src/rules/index.ts';
import {
  button,
  DESKTOP,
  expect,
  expectDeal,
  goTo,
  openDeal,
  status,
  test,
  withSettings,
} from '../support/browser/app.ts';
import { card, expectBoard, gapAt, typeLine } from '../support/browser/board.ts';
import { openMoreGames } from '../support/browser/settings.ts';
import { expectStored, restore, storedEvents } from '../support/browser/storage.ts';
import { wordsIn } from '../support/browser/words.ts';
import { newGame, play, timedGame } from '../support/games.ts';

test.use({ viewport: DESKTOP });

const MONTANA = '&shuffles=2&twos=free';

async function expectLog(page, words) {
  await expectStored(page, words.length + 1);
  expect((await storedEvents(page)).slice(1).map(({ move, type }) => move ?? type)).toEqual(words);
}

test('a typed card answers a gap’s choice of 2s', async ({ page }) => {
  await openDeal(page, `54${MONTANA}`);
  await gapAt(page, 1, 1).press('Enter');
  await typeLine(page, '2h');
  await expectLog(page, ['2H/1']);
});

test('no part of a card’s name picks a row or runs a command', async ({ page }) => {
  await openDeal(page, 47);
  await typeLine(page, '2s 3h');
  await expect(status(page)).toContainText('3♥ needs a gap');
  await typeLine(page, 'ah');
  await expect(status(page)).toContainText('Aces never move');
  await typeLine(page, 'as fh fas 9xh 2s/h');
  await page.keyboard.press('Escape');
  await typeLine(page, '2s 3');
  await page.keyboard.press('Enter');
  await expectLog(page, ['2S/3']);
});

test('a 2 is typed with its row as in a log, and a row that does not take it says so', async ({ page }) => {
  await openDeal(page, `47${MONTANA}`);
  await typeLine(page, '2s/9');
  await expect(status(page)).toContainText('has no gap that takes 2♠');
  await typeLine(page, '2s/3');
  await expectBoard(page, play(newGame(47, PRESETS.montana), '2S/3'));
});

test('a 2 that had only one gap says where it went, and Backspace takes back a rank', async ({ page }) => {
  await openDeal(page, `54${MONTANA}`);
  await page.keyboard.press('2');
  await page.keyboard.press('Backspace');
  await typeLine(page, 'd 2h/4');
  await expect(status(page)).toHaveText('2♥ went to row 1, its only gap.');
  await expectLog(page, ['2H/1']);
});

test('Enter after a typed card or row plays nothing more', async ({ page }) => {
  await openDeal(page, `54${MONTANA}`);
  await page.keyboard.type('7s\nu7s u2h1\nr');
  await expect(status(page)).toContainText('Row 3');
  await expectLog(page, ['7S', 'undone', '7S', 'undone', '2H/1']);
});

test('a row that does not take the 2 is refused, and the next one is obeyed', async ({ page }) => {
  await openDeal(page, `5310${MONTANA}`);
  await page.keyboard.type('2h4\n\n');
  await expect(status(page)).toContainText('Row 4 has no gap that takes 2♥');
  await page.keyboard.type('3\n');
  await expectLog(page, ['2H/3']);
});

test('letters, cards and undo work on a Russian layout', async ({ page, context }) => {
  const input = await context.newCDPSession(page);
  const press = (key, code, modifiers = 0) =>
    input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
  await openDeal(page, 2);
  for (const keys of [
    ['9', 'Digit9'],
    ['с', 'KeyC'],
    ['я', 'KeyZ', 2],
    ['н', 'KeyY', 2],
    ['г', 'KeyU'],
  ])
    await press(...keys);
  await expectLog(page, ['9C', 'undone', 'redone', 'undone']);
});

test('in Dutch H is the king, and the list has the key that gives a hint', async ({ page, context }) => {
  await withSettings(context, { language: 'nl' });
  await page.goto('./#deal=20261225');
  await page.locator('[data-phase=playing]').waitFor();
  await page.keyboard.type('vhfhh');
  await expect(status(page)).toContainText('H♥');
  await expectLog(page, ['QH']);
  await page.keyboard.press('?');
  await expect(page.locator('kbd', { hasText: /^(VS|QS|R|W|H|I)$/ })).toHaveText(['VS', 'QS', 'R', 'I']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog', { name: (await wordsIn('nl'))('Use help?') })).toBeVisible();
});

test('in German a D on the analysis board is a queen or a diamond, by where it stands', async ({ page, context }) => {
  await withSettings(context, { language: 'de' });
  await page.goto('./#/analysis');
  await page.locator('.palette').waitFor();
  await page.keyboard.type('8dsddbhqs');
  await expect(page.locator('.palette [data-placed]')).toHaveText(['8', 'D', 'B', 'D']);
});

test('the arrows lead to the board on load, and after a button', async ({ page }) => {
  await openDeal(page, 2);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(card(page, '9C')).toBeFocused();
  await button(page, 'Undo').click({ force: true });
  await page.keyboard.press('ArrowLeft');
  await expect(card(page, '9C')).toBeFocused();
});

test('in a replay the arrows step after a mode is chosen, and "Final line" leaves a branch', async ({ page }) => {
  await restore(page, [timedGame('branched', 'gaps: a win', 1, { before: ['5D', 'undo'] })]);
  await goTo(page, '#/replay/branched');
  await button(page, 'undone: 5').click();
  await page.getByLabel('Without undos').click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
  await page.getByLabel('As it happened').check();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('slider')).toHaveValue('1');
  await expect(page.getByLabel('As it happened')).toBeChecked();
});

test('a deal number may be typed in other digits', async ({ page }) => {
  await openDeal(page, 2);
  await openMoreGames(page);
  await page.getByLabel('deal number').fill('١٢٣');
  await page.keyboard.press('Enter');
  await expectDeal(page, 123);
});
