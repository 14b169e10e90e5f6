import { button, expect, expectDeal, fromMenu, openDeal, test } from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { startNewGame } from '../../support/browser/settings.ts';
import { newGame, play } from '../../support/games.ts';

test('the calendar plays a past day, resumes it, and offers no future day', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await openDeal(page, 2);
  await fromMenu(page, 'Daily deal');
  await expect(button(page, 'Sunday,? 3 January')).toBeDisabled();
  await button(page, 'Previous month').click();
  await button(page, 'Friday,? 25 December').click();
  await expectDeal(page, 20261225);
  await typeLine(page, 'QH');
  await openDeal(page, 1);
  await fromMenu(page, 'Daily deal');
  await button(page, 'Previous month').click();
  await button(page, 'Friday,? 25 December 2026, played, not won').click();
  await expectBoard(page, play(newGame(20261225), 'QH'));
});

test('the daily screen moves on at midnight', async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 11, 31, 23, 50) });
  await openDeal(page, 2);
  await fromMenu(page, 'Daily deal');
  await expect(button(page, 'Thursday,? 31 December')).toHaveAttribute('aria-current', 'date');
  await page.clock.fastForward('20:00');
  await expect(button(page, 'Friday,? 1 January')).toHaveAttribute('aria-current', 'date');
  await expect(button(page, 'Friday,? 1 January')).toBeEnabled();
});

test('today’s deal goes on where it was left', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await openDeal(page, 20261225);
  await typeLine(page, 'QH');
  await openDeal(page, 1);
  await startNewGame(page, { deal: 20261225 });
  await expectBoard(page, play(newGame(20261225), 'QH'));
});
