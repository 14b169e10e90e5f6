import {
  button,
  DESKTOP,
  expect,
  goTo,
  notice,
  openDeal,
  status,
  test,
  WITH_SERVICE_WORKER,
  whenOfflineReady,
} from '../support/browser/app.ts';
import { card, expectBoard, typeLine } from '../support/browser/board.ts';
import { openAllSettings, openMore } from '../support/browser/settings.ts';
import { restore } from '../support/browser/storage.ts';
import { wordsIn } from '../support/browser/words.ts';
import { newGame, play, timedGame } from '../support/games.ts';

const html = (page) => page.locator('html');
const picker = (page) => page.locator('.language select');
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('gaps.settings')));

test.describe('with the app stored', () => {
  test.use(WITH_SERVICE_WORKER);

  test('a language applies at once and offline, in every tab, and leaves the game and the focus alone', async ({
    page,
    context,
    server,
  }) => {
    const say = await wordsIn('de');
    await openDeal(page, 2);
    await typeLine(page, '9C');
    await whenOfflineReady(page);
    const other = await context.newPage();
    await other.goto('./');
    await expect(button(other, 'Undo')).toBeVisible();
    await server.close();
    await goTo(page, '#/settings');
    await expect(picker(page).locator('option[lang]')).toHaveText([
      'Deutsch',
      'English',
      'Español',
      'Français',
      'Italiano',
      'Nederlands',
      'Polski',
      'Português',
      'Русский',
      'العربية',
      '日本語',
    ]);
    await picker(page).focus();
    await picker(page).selectOption('de');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(say('Settings'));
    await expect(picker(page)).toBeFocused();
    await expect(other.locator('[aria-label^="Kreuz 9, Reihe"]')).toHaveCount(1);
    await page.reload();
    await expect(html(page)).toHaveAttribute('lang', 'de');
    await picker(page).selectOption('auto');
    await expect(html(page)).toHaveAttribute('lang', 'en');
    await goTo(page, '#/');
    await expectBoard(page, play(newGame(2), '9C'));
  });
});

test('an offer that is waiting changes its language too', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await openDeal(page, 3);
  await goTo(page, '#/settings');
  await picker(page).selectOption('fr');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(page.locator('.notice')).toHaveCount(0);
  await goTo(page, '#/');
  await expect(page.locator('.status button').first()).toHaveText((await wordsIn('fr'))('Resume it'));
});

test('cards have the letters of the language’s packs, unless J Q K are chosen', async ({ page }) => {
  async function expectJack(letter) {
    await goTo(page, '#/');
    await expect(page.locator('.cards [data-card="49"]')).toHaveText(letter);
    await page.keyboard.type('fjs');
    await expect(status(page).locator('.card-name')).toHaveText(`${letter}♠`);
  }
  await openDeal(page, 2);
  await goTo(page, '#/settings');
  await picker(page).selectOption('ru');
  await expect(page.locator('.preview .index')).toHaveText(['7', 'В', 'Д', 'К']);
  await expectJack('В');
  await openAllSettings(page);
  await page.getByLabel('J Q K').check();
  await expectJack('J');
});

test('the manifest has the app’s name in the other languages', async ({ request }) => {
  const { name, name_localized } = await (await request.get('manifest.webmanifest')).json();
  expect([name, name_localized.de]).toEqual(['Gaps Solitaire', 'Gaps Solitär']);
});

test.describe('before the app is stored', () => {
  test('a language that cannot be fetched is not chosen, and can be after a reload', async ({ page }) => {
    await page.goto('./#/settings');
    await expect(picker(page)).toBeVisible();
    await page.context().setOffline(true);
    await picker(page).selectOption('pl');
    await expect(notice(page, 'could not be loaded')).toBeVisible();
    await expect(picker(page)).toHaveValue('auto');
    await page.context().setOffline(false);
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await picker(page).selectOption('pl');
    await expect(html(page)).toHaveAttribute('lang', 'pl');
  });
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar-EG', viewport: DESKTOP });

  test('the page runs from the right, and the board and the cards’ names from the left', async ({ page }) => {
    const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
    await page.goto('./#deal=2');
    await page.locator('[data-cell="0"]').focus();
    expect(await left('.brand')).toBeGreaterThan(await left('.facts'));
    expect(await left('[data-cell="0"]')).toBeLessThan(await left('[data-cell="1"]'));
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('[data-cell="1"]')).toBeFocused();
    await typeLine(page, 'f 10H');
    await expect(status(page).locator('.card-name')).toHaveText('10♥');
    expect(await left('.status .card-name .suit')).toBeGreaterThan((await left('.status .card-name')) + 5);
  });
});

test('a link with settings asks in its language, and changes nothing until it is told to', async ({
  page,
  otherDevice,
}) => {
  const say = await wordsIn('ja');
  await page.goto('./#/settings');
  await openMore(page);
  await button(page, 'Set up Gaps for someone else').click();
  await page.getByLabel('Their language').selectOption('ja');
  const link = await page.getByRole('textbox').inputValue();
  expect(await stored(page)).toBe(null);

  const relative = await otherDevice();
  await restore(relative, [timedGame('open', 'gaps: a win', 1, { cut: 5 })]);
  await relative.goto(link);
  await expect(relative.getByRole('heading', { name: say('Use these settings?') })).toBeVisible();
  await relative.getByText('No, change nothing').click();
  await expect(button(relative, 'Undo')).toBeVisible();
  expect(await stored(relative)).toMatchObject({ language: 'auto', deck: 'classic' });

  await goTo(relative, '#/import');
  await relative.getByLabel('Paste a link').fill(`For you: ${link}.`);
  await button(relative, 'Open').click();
  await button(relative, say('Yes, use them')).click();
  await relative.reload();
  await expect(button(relative, say('Undo'))).toBeEnabled();
  await expect(relative.locator('.board')).toHaveAttribute('data-deck', 'large');
  expect(await stored(relative)).toMatchObject({
    language: 'ja',
    largeText: true,
    wholeCards: true,
    slowTaps: true,
  });

  await page.goto(link.slice(0, -1));
  await expect(page.getByText('This link was cut short')).toBeVisible();
  await page.getByRole('link', { name: 'Go to the game' }).click();
  await expect(card(page, '7S')).toBeVisible();
});
