import { devices } from '@playwright/test';
import { LANGUAGES, largeAndSimple } from '../../src/game/index.ts';
import { button, expect, goTo, openDeal, test } from '../support/browser/app.ts';
import { restore } from '../support/browser/storage.ts';
import { tour } from '../support/browser/tour.ts';
import { timedGame } from '../support/games.ts';

test.use({ userAgent: devices['iPhone 15'].userAgent, viewport: { width: 320, height: 568 } });

/** Text that leaves the screen, is clipped by its box, or breaks within a word. */
function findCutText() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const isShown = (element) =>
    element.offsetWidth > 1 && !element.closest('.unseen, .board, .brand h1, [data-view=strip] p');
  const boxes = [
    ...scope.querySelectorAll(
      'button, a, p, .race b, .meter, h1, h2, h3, small, dd, dt, th, td, label, li, .facts > *, .bar',
    ),
  ];
  const clipped = boxes.filter(isShown).filter((box) => {
    const { left, right } = box.getBoundingClientRect();
    const isTooTall =
      box.matches('.status p, .tool, .bar, .bar h1, .race, .mistake-controls') &&
      box.scrollHeight > box.clientHeight + 2;
    return left < -1 || right > innerWidth + 1 || box.scrollWidth > box.clientWidth + 1 || isTooTall;
  });
  const broken = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!isShown(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{4,}/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) broken.push(word);
    }
  }
  return [...clipped.map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 60)}`), ...broken];
}

/** The words in Latin letters that a player sees or hears. */
function findLatinWords() {
  const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder]')].flatMap((element) =>
    ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
  );
  const texts = [];
  const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest('kbd, option[lang], textarea')) texts.push(walker.currentNode.data);
  }
  return [...new Set([document.title, ...labels, ...texts].join(' ').match(/[A-Z]?[a-z]{2,}/g))];
}

test('the checks find English, and text that is cut off', async ({ page }) => {
  await openDeal(page, 2);
  expect(await page.evaluate(findLatinWords)).toEqual(expect.arrayContaining(['Undo', 'clubs']));
  await button(page, 'Undo').evaluate((undo) => undo.append('long'.repeat(30)));
  expect(await page.evaluate(findCutText)).toContainEqual(expect.stringContaining('longlong'));
});

const NAMES = ['Gaps', 'Anna', 'Safari', 'Enter', 'Esc', 'Shift', 'Goodall', 'and', 'Son', 'Adrian', 'Kennard'];

const LONG_WORDS_LARGE = ['de', 'ru'].map((language) => ({ language, ...largeAndSimple(true) }));

for (const settings of [...LANGUAGES.map((language) => ({ language })), ...LONG_WORDS_LARGE]) {
  const { language, largeText } = settings;
  test(`in ${language}${largeText ? ' and large' : ''}, no text is cut off at 320 px, and none is left in English`, async ({
    page,
  }) => {
    test.slow();
    async function check(where) {
      // Words that have only just arrived are fitted in the next frame.
      await expect.soft.poll(() => page.evaluate(findCutText), { message: where, timeout: 3000 }).toEqual([]);
      if (!['ar', 'ja', 'ru'].includes(language)) return;
      expect
        .soft(
          (await page.evaluate(findLatinWords)).filter((word) => !NAMES.includes(word)),
          where,
        )
        .toEqual([]);
    }
    await tour(page, check, settings);
  });
}

test('in every language the table’s header and History fit wider screens too', async ({ page }) => {
  await restore(page, [timedGame('open', 'gaps: a win', 1, { cut: 110 })]);
  for (const language of LANGUAGES) {
    await goTo(page, '#/settings');
    await page.locator('.language select').selectOption(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const [hash, ready] of [
      ['#/', '.toolbar'],
      ['#/history', '.game'],
    ]) {
      await goTo(page, hash);
      await expect(page.locator(ready)).toBeVisible();
      for (const [width, height] of [
        [320, 568],
        [390, 844],
        [844, 390],
        [820, 1180],
        [1280, 800],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.soft
          .poll(() => page.evaluate(findCutText), { message: `${language} ${hash} ${width}`, timeout: 3000 })
          .toEqual([]);
      }
    }
  }
});
