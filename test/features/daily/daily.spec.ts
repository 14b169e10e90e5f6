import { commandFor, perform } from '../../../src/game/index.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import { button, expect, expectDeal, fromMenu, openDeal, test } from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { restore } from '../../support/browser/storage.ts';
import { newGame, play, unwrap } from '../../support/games.ts';
import { winningLine } from '../../support/solved.ts';

const day = (page, name) => button(page.locator('.calendar'), name);

test('the calendar plays a past day, resumes it, and offers no future day', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await openDeal(page, 2);
  await fromMenu(page, 'Daily');
  await expect(day(page, 'Sunday,? 3 January')).toBeDisabled();
  await button(page, 'Previous month').click();
  await day(page, 'Friday,? 25 December').click();
  await expectDeal(page, 20261225);
  await typeLine(page, 'QH');
  await openDeal(page, 1);
  await fromMenu(page, 'Daily');
  await button(page, 'Previous month').click();
  await day(page, 'Friday,? 25 December 2026, played, not won').click();
  await expectBoard(page, play(newGame(20261225), 'QH'));
});

test('the daily screen moves on at midnight', async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 11, 31, 23, 50) });
  await openDeal(page, 2);
  await fromMenu(page, 'Daily');
  await expect(day(page, 'Thursday,? 31 December')).toHaveAttribute('aria-current', 'date');
  await page.clock.fastForward('20:00');
  await expect(day(page, 'Friday,? 1 January')).toHaveAttribute('aria-current', 'date');
  await expect(day(page, 'Friday,? 1 January')).toBeEnabled();
});

test('today’s deal goes on where it was left', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await openDeal(page, 20261225);
  await typeLine(page, 'QH');
  await openDeal(page, 1);
  await page.reload();
  await button(page, 'Today’s deal').click();
  await expectBoard(page, play(newGame(20261225), 'QH'));
});

test('a win shows its medal and the week, and two mornings later there is a new deal and a day to make up', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const line = winningLine({ deal: 20261225, rules: PRESETS.gaps });
  const stamp = { at: +new Date(2026, 11, 25, 11), clock: 1000 };
  const game = line
    .slice(0, -1)
    .reduce((before, step) => unwrap(perform(before, commandFor(step), stamp)), newGame(20261225));
  await restore(page, [game]);
  await fromMenu(page, 'Play');
  await button(page, 'Finish').click();
  await expect(page.locator('.result .day-medal')).toContainText('medal');
  await expect(button(page.locator('.result .week'), 'Friday,? 25 December 2026, won')).toBeVisible();

  await page.clock.setFixedTime(new Date(2026, 11, 27, 8));
  await page.reload();
  await expectDeal(page, 20261227);
  await button(page, 'Catch up on 26 December').click();
  await expectDeal(page, 20261226);
});
