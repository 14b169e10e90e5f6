import { attemptResult } from '../../src/game/index.ts';
import { makeChallengeFragment } from '../../src/share/index.ts';
import { button, expect, expectDeal, expectPhase, fromMenu, goTo, notice, test } from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';

import { newGame, play, timedGame, vector } from '../support/games.ts';

// The browser inside a chat app, as it is reported to behave: storage of its own, no share sheet, and no downloads.

test.use({
  userAgent:
    'Mozilla/5.0 (Linux; Android 13; Pixel 7; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/120.0.0.0 Mobile Safari/537.36 Instagram 312.0',
  permissions: ['clipboard-read', 'clipboard-write'],
});
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    HTMLAnchorElement.prototype.click = () => reportError(new Error('A download was tried'));
  }),
);

const REAL_BROWSER = {
  userAgent: 'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36',
};
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a friend plays at once, and the address leads their own browser to the challenge and their moves', async ({
  page,
  otherDevice,
}) => {
  const theirs = timedGame('theirs', 'gaps: a win', 1);
  await page.goto(`./#${makeChallengeFragment(theirs, attemptResult(theirs), 'Anna')}`);
  await expect(page.locator('.race')).toContainText('To beat');
  await expect(page).toHaveURL(/#challenge=/);
  await typeLine(page, '9C');
  await expect(page).toHaveURL(/#continue=.*&challenge=/);
  await page.reload();
  await expectBoard(page, play(newGame(2), '9C'));

  const browser = await otherDevice(REAL_BROWSER);
  await browser.goto(page.url());
  await expectBoard(browser, play(newGame(2), '9C'));
  await expect(browser.locator('.race')).toContainText('Anna');
});

test('a deal link stays in the address, and a reload does not deal again', async ({ page }) => {
  await page.goto('./#deal=2');
  await expectDeal(page, 2);
  await fromMenu(page, 'Progress');
  await goTo(page, '#/');
  await expect(page).toHaveURL(/#deal=2$/);
  const id = () => page.evaluate(() => sessionStorage['gaps.game']);
  const before = await id();
  await page.reload();
  await expectDeal(page, 2);
  expect(await id()).toBe(before);
});

test('the end of a game offers to take it along, and no backup is claimed', async ({ page, otherDevice }) => {
  const theirs = timedGame('theirs', 'mini: a win', 1);
  await page.goto(`./#${makeChallengeFragment(theirs, attemptResult(theirs), 'Anna')}`);
  await expect(page.locator('.race')).toContainText('To beat');
  await typeLine(page, vector('mini: a win').words.join(' '));
  await expectPhase(page, 'won');
  await expect(notice(page, 'This app may forget your games')).toBeVisible();
  await goTo(page, '#/import');
  await button(page, 'Save a backup').click();
  await expect(notice(page, 'Copied, but not saved yet')).toBeVisible();
  expect(JSON.parse(await copied(page)).gameCount).toBeGreaterThan(1);

  await goTo(page, '#/');
  await fromMenu(page, 'Move to your browser');
  await button(page, 'Copy').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Copied');
  const browser = await otherDevice(REAL_BROWSER);
  await browser.goto(await copied(page));
  await expect(notice(browser, '2 games added')).toBeVisible();
});
