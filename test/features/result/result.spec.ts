import {
  button,
  expect,
  expectDeal,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  hurryUntil,
  openDeal,
  status,
  test,
  WITH_MOTION,
  whenFullyStarted,
  withSettings,
} from '../../support/browser/app.ts';
import { card, cells, doubleTap, typeLine } from '../../support/browser/board.ts';
import { startNewGame } from '../../support/browser/settings.ts';
import { openNearEnd } from '../../support/browser/storage.ts';
import { vector } from '../../support/games.ts';

const result = (page) => page.locator('.result');
const figure = (page, name) => page.locator('.result-figures > div', { hasText: name }).locator('dd');
const flying = (page) =>
  page.evaluate(
    () =>
      document
        .getAnimations()
        .filter(({ effect }) => effect.target.matches('.card') && effect.getKeyframes().length > 4).length,
  );

async function playMini(page, about) {
  const rest = await openNearEnd(page, about);
  await whenFullyStarted(page);
  await typeLine(page, rest);
}

test.use(WITH_MOTION);

test('a win is celebrated with the cards, and its result can be put away and brought back', async ({ page }) => {
  await withSettings(page.context(), { speed: 'slow' });
  await openDeal(page, '6&shuffles=1&top=7');
  await whenFullyStarted(page);
  await typeLine(page, vector('mini: a win').words);
  await expect.poll(() => flying(page)).toBe(24);
  await expect(page.locator('[data-linked]').first()).toHaveCSS('content', 'none', { pseudo: 'before' });
  await button(page, 'Skip').click();
  await expect(result(page)).toContainText('Your first win!');
  expect(await flying(page)).toBe(0);
  await expect(fact(page, 'In place')).toHaveText('24 of 24');
  await expect(figure(page, 'Moves')).toHaveText('31');
  await expect(figure(page, 'Shuffles')).toHaveText('1');
  await expect(figure(page, 'Accuracy')).toHaveText(/^\d+$/);
  await expect(figure(page, 'Moves')).toBeHidden();
  await expect(page.locator('.primary, .urged')).toHaveText(['Next game']);
  await expect(page.locator('.notice')).toHaveCount(0);

  await page.keyboard.press('Escape');
  await expect(result(page)).toHaveCount(0);
  await expect(page.locator('.cell:focus')).toHaveCount(1);
  await button(page, 'Result').click();
  await button(page, 'Next game').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await expect(cells(page)).toHaveCount(28);
});

test('a key or a tap skips the celebration without a complaint', async ({ page }) => {
  await withSettings(page.context(), { speed: 'slow' });
  await playMini(page, 'mini: a win');
  await expect.poll(() => flying(page)).toBe(24);
  await cells(page).first().press('Space');
  await expect(result(page)).toBeVisible();
  expect(await status(page).textContent()).toContain('You won in 31 moves');
});

test('the winning click does not skip the celebration, even doubled, and a later tap does', async ({ page }) => {
  await withSettings(page.context(), { speed: 'slow' });
  const [last] = await openNearEnd(page, 'mini: a win');
  await whenFullyStarted(page);
  // The cards stay in the air, however long the test takes.
  await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await doubleTap(page, card(page, last));
  await expectPhase(page, 'won');
  expect(await flying(page)).toBe(24);
  await cells(page).first().click();
  await expect(result(page)).toBeVisible();
});

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' });

  test('no card flies, and the result is there again after a reload', async ({ page }) => {
    await playMini(page, 'mini: a win');
    await expectPhase(page, 'won');
    expect(await flying(page)).toBe(0);
    await expect(result(page)).toContainText('You won!');
    await page.reload();
    await expect(result(page)).toContainText('Your first win!');
  });

  test('a loss says how close it came and where it turned, and Undo takes it away', async ({ page }) => {
    await playMini(page, 'mini: a loss');
    await expect(result(page).locator('.result-near')).toHaveText(
      `${await fact(page, 'In place').textContent()} in place`,
    );
    await expect(result(page)).toContainText(/Move \d+ cost the most\. .+ should have waited\./);
    await expect(page.locator('.primary, .urged')).toHaveText(['Try this deal again']);
    await button(page, 'Undo').click();
    await expect(result(page)).toHaveCount(0);
  });

  test('the daily is under the rules of Gaps whatever was chosen, and its page shows the win', async ({ page }) => {
    await page.clock.setFixedTime(new Date(2026, 11, 25, 21, 30));
    await openDeal(page, 2);
    await startNewGame(page, { game: 'Addiction' });
    await page.reload();
    await button(page, 'Today’s deal').click();
    await expectDeal(page, 20261225);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Gaps');
    await expect(button(page, 'Today’s deal')).toHaveCount(0);
    await fromMenu(page, 'Play it for me');
    await button(page, 'Use help').press('Enter');
    await hurryUntil(page, result(page));
    await expect(result(page)).toContainText('With the solution.');
    await expect(page.locator('.primary')).toHaveText(['Next game']);
    await button(page, 'Next game').click();
    await expect(page.locator('.brand h1 span')).toHaveText('Gaps');
    await expect(fact(page, 'Moves')).toHaveText('0');

    await goTo(page, '#/daily');
    await expect(page.locator('.today')).toContainText(/Won in \d+ moves.*The next daily deal comes in 2 h 30 min\./);
    await expect(
      button(
        page.locator('.calendar'),
        'Friday,? 25 December 2026, won\\. \\w+ medal\\. Won on the day\\. Won with help',
      ),
    ).toBeVisible();
    await button(page, 'Share').click();
    await expect(page.locator('blockquote')).toContainText('Daily deal, 25 Dec 2026');
  });
});
