import { devices } from '@playwright/test';
import { LANGUAGES, largeAndSimple } from '../../src/game/index.ts';
import { button, expect, goTo, openDeal, status, test, whenFullyStarted } from '../support/browser/app.ts';
import { findIllegible } from '../support/browser/legibility.ts';
import { restore } from '../support/browser/storage.ts';
import { tour } from '../support/browser/tour.ts';
import { timedGame } from '../support/games.ts';

test.use({ userAgent: devices['iPhone 15'].userAgent, viewport: { width: 320, height: 568 } });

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

test('the checks find English, and text that is cut off, tiny or overlapped', async ({ page }) => {
  await openDeal(page, 2);
  await whenFullyStarted(page);
  expect(await page.evaluate(findLatinWords)).toEqual(expect.arrayContaining(['Undo', 'clubs']));
  await button(page, 'Hint').evaluate(({ style }) => style.setProperty('font-size', '11px'));
  await button(page, 'Menu').evaluate(({ style }) => style.setProperty('translate', '-60px'));
  await status(page).evaluate(({ firstChild: { style } }) => style.setProperty('translate', '-200px'));
  const faults = (await page.evaluate(findIllegible)).map((fault) => fault.split(':')[0]);
  expect(faults).toEqual(expect.arrayContaining(['11.0 px', 'overlap', 'cut off']));
});

const NAMES = [
  'Gaps',
  'Anna',
  'Safari',
  'Phone',
  'Pad',
  'Enter',
  'Esc',
  'Shift',
  'Goodall',
  'and',
  'Son',
  'Adrian',
  'Kennard',
];

const LONG_WORDS_LARGE = ['de', 'ru'].map((language) => ({ language, ...largeAndSimple(true) }));

/** The longest languages are also seen on a phone's side, and at a usual phone's size. */
const SIZES = [
  [568, 320],
  [390, 844],
  [320, 568],
];
const LONGEST = ['de', 'fr', 'ru'];

for (const settings of [...LANGUAGES.map((language) => ({ language })), ...LONG_WORDS_LARGE]) {
  const { language, largeText } = settings;
  test(`in ${language}${largeText ? ' and large' : ''}, no text is cut off, tiny, overlapped or left in English`, async ({
    page,
  }) => {
    test.slow();
    async function check(where) {
      for (const [width, height] of LONGEST.includes(language) && !largeText ? SIZES : SIZES.slice(-1)) {
        await page.setViewportSize({ width, height });
        // Words that have only just arrived are fitted in the next frame.
        await expect.soft
          .poll(() => page.evaluate(findIllegible), { message: `${where} at ${width}`, timeout: 3000 })
          .toEqual([]);
      }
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

test('in every language the table’s header and Progress fit wider screens too', async ({ page }) => {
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
          .poll(() => page.evaluate(findIllegible), { message: `${language} ${hash} ${width}`, timeout: 3000 })
          .toEqual([]);
      }
    }
  }
});
