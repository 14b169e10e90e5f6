import { expect } from '@playwright/test';
import { positionOf } from '../../../src/game/index.ts';
import { formatBoard } from '../../../src/rules/index.ts';
import { button } from './app.ts';

// The board is read and played through its labels only, as a screen reader would.

const RANKS = { J: 'jack', Q: 'queen', K: 'king' };
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

export function inWords(word) {
  const [, rank, suit] = word.match(/^(10|.)(.)/);
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

export const cells = (page) => page.getByRole('grid').locator('button');
export const card = (page, word) => page.locator(`[aria-label^="${inWords(word)}, row"]`);
export const gapAt = (page, row, column) => page.locator(`[aria-label^="gap, row ${row}, column ${column},"]`);

export const gapFor = (page, word) =>
  word.includes('/')
    ? gapAt(page, word.at(-1), 1)
    : page.locator(`[aria-label^="gap"][aria-label*="takes ${inWords(word)}"]`);

export const labelsOf = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.getAttribute('aria-label')));

export async function boardOf(page) {
  const rows = [[], [], [], []];
  for (const label of await labelsOf(page)) {
    const [, rank, suit, row, column] = label.match(/^(?:gap|(10|\w)\w* of (\w)\w+), row (\d), column (\d+)/);
    rows[row - 1][column - 1] = rank ? (rank + suit).toUpperCase() : '--';
  }
  return rows.map((row) => row.join(' '));
}

/** `expected` is a game, or its four rows. */
export function expectBoard(page, expected) {
  const rows = Array.isArray(expected) ? expected : formatBoard(positionOf(expected));
  return expect.poll(() => boardOf(page)).toEqual(rows.map((row) => row.replace(/^A. /, '')));
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two presses on one spot, `seconds` apart by their own clocks however long the page takes between them. */
export async function doubleTap(page, control, between = () => {}, seconds = 0.15) {
  const [x, y] = await centreOf(control);
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + seconds]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left', clickCount: 1 });
    }
    await between();
  }
}

/** The quickest way to play a line. Words are those of a log, plus `undo`. */
export async function typeLine(page, words) {
  const keys = { shuffle: 's', undo: 'u' };
  for (const word of Array.isArray(words) ? words : words.split(' '))
    await page.keyboard.type(keys[word] ?? word.toLowerCase());
}

/** Plays each move with `move`, and each shuffle with its button. */
export async function playLine(page, words, move) {
  for (const word of words) await (word === 'shuffle' ? button(page, 'Shuffle').click() : move(word));
}

export async function tapMove(page, word) {
  await page.touchscreen.tap(...(await centreOf(card(page, word))));
  const isChoice = word.includes('/') && (await gapFor(page, word).count()) > 0;
  if (isChoice) await page.touchscreen.tap(...(await centreOf(gapFor(page, word))));
}

/** The marked cards as `{ '9C': 'chain 1' }`. */
export const marksOf = (page) =>
  page.locator('.face[data-mark]').evaluateAll((faces) =>
    Object.fromEntries(
      faces.map(({ textContent, dataset, parentElement }) => {
        const cell = document.querySelector(`[data-cell="${parentElement.style.getPropertyValue('--cell')}"]`);
        return [textContent + 'CDHS'[dataset.suit], `${dataset.mark} ${cell.dataset.badge ?? ''}`.trim()];
      }),
    ),
  );
