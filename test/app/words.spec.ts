import {
  agreeToHelp,
  button,
  DESKTOP,
  expect,
  fact,
  goTo,
  openDeal,
  pressKeyMoment,
  status,
  test,
} from '../support/browser/app.ts';
import { card, typeLine } from '../support/browser/board.ts';
import { gameFilter, rowAction, rows } from '../support/browser/progress.ts';
import { openMoreGames } from '../support/browser/settings.ts';
import { openNearEnd, restore } from '../support/browser/storage.ts';
import { someGames, timedGame, vector } from '../support/games.ts';

/** As Chrome does: every text node gives way to a `<font>`. Changes to the nodes that were taken out are lost text. */
function translatePage() {
  window.lostText = [];
  const lost = new MutationObserver((changes) => window.lostText.push(...changes.map(({ target }) => target.data)));
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(
      ({ parentElement }) => parentElement.translate && !parentElement.closest('font, textarea, option'),
    )) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      lost.observe(node, { characterData: true });
    }
  }
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}

test.beforeEach(({ page }) => agreeToHelp(page));

test('a translated page plays on with fresh text, and leaves cards and links alone', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await restore(page, [...someGames(), timedGame('short', 'blue-moon: a loss', 6)]);
  await openDeal(page, 2);
  await page.evaluate(translatePage);
  await card(page, '8S').click();
  await card(page, '9C').click();
  await expect(fact(page, 'Moves')).toHaveText('1');
  await expect(fact(page, 'Time')).not.toHaveText('0:00');
  await typeLine(page, 'h h');
  await expect(status(page).locator('font')).not.toHaveCount(0);
  await page.setViewportSize({ width: 390, height: 844 });
  await typeLine(page, vector('gaps: a win').words.slice(1, 5));
  // The last round and the shuffle before it bring every other kind of status.
  const { words } = vector('gaps: a win');
  await typeLine(page, await openNearEnd(page, 'gaps: a win', words.length - words.lastIndexOf('shuffle') + 1));
  await expect(status(page)).toContainText('You won in 116 moves');
  await expect(page.locator(':is(.cards, .gap, .card-name) font')).toHaveCount(0);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Challenge link')).toHaveAttribute('translate', 'no');
  await button(page, 'Close').click();
  await openMoreGames(page);
  for (const name of ['Spaces', 'Custom', 'Gaps']) await page.getByLabel(name, { exact: true }).first().check();
  await button(page, 'Close').click();

  await page.setViewportSize(DESKTOP);
  await goTo(page, '#/statistics');
  await gameFilter(page).selectOption('Montana');
  await expect(page.locator('.bars:not(.wide) dd')).toHaveText(['0', '0', '1', '0']);
  await goTo(page, '#/history');
  await rowAction(page, rows(page).first(), 'Delete');
  await goTo(page, '#/history?result=lost');
  await goTo(page, '#/daily');
  await button(page, 'Previous month').click();
  await goTo(page, '#/lesson');
  await expect(status(page)).toContainText('A gap takes');
  for (const word of ['7H', '3D', '4D']) await card(page, word).click();
  await goTo(page, '#/review/short');
  await pressKeyMoment(page, 'Try again');
  await button(page, 'Show me').click();
  await button(page, 'Next step').click();
  await button(page, 'Back$').click();
  await page.getByRole('radio', { name: 'Moves' }).check();
  await page.getByLabel('As it happened').check();
  await button(page, 'Last step').click();
  await expect(status(page)).toContainText('Lost');
  expect(await page.evaluate(() => [window.lostText, document.documentElement.translate])).toEqual([[], true]);
});

test('on an upright phone the text speaks of the board as it is drawn, and a screen reader of the game’s rows', async ({
  page,
}) => {
  await openDeal(page, 2);
  await typeLine(page, 'f KH');
  await expect(status(page)).toHaveText('K♥ is in column 2, row 12.');
  await expect(page.getByRole('status')).toHaveText('king of hearts is in row 2, column 12.');
  await typeLine(page, '9C h');
  await expect(status(page)).toContainText('2♥ to column 2 would be a mistake');
  await expect(page.getByRole('status')).toContainText('2 of hearts to row 2 would be a mistake');
  await expect(button(page, '2 of clubs')).toHaveAccessibleName(/wanted at row 2, column 1$/);
});

for (const [locale, month] of [
  ['fa-IR', 'دسامبر 2026'],
  ['ar-EG', 'ديسمبر 2026'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the calendar is that of its days, and all numbers have the same digits', async ({ page }) => {
      await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
      await page.goto('./#/settings');
      await page.locator('.language select').selectOption('en');
      await restore(page, someGames());
      await goTo(page, '#/settings');
      await page.locator('.language select').selectOption('auto');
      await goTo(page, '#/daily');
      await expect(page.locator('.month h2')).toHaveText(month);
      await goTo(page, '#/statistics');
      await expect(page.locator('.tiles')).toContainText(/75\W*%/);
      await expect(page.getByRole('main')).not.toContainText(/[٠-٩۰-۹]/);
    });
  });
}
