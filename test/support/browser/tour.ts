import { challengeOf, someGames, timedGame, vectorGame } from '../games.ts';
import { agreeToHelp, expect, expectPhase, goTo, status, withSettings } from './app.ts';
import { backupOf } from './storage.ts';
import { wordsIn } from './words.ts';

const SCREENS = {
  history: '.game',
  statistics: '.trend',
  daily: '.calendar',
  settings: '.switch',
  help: '.legend',
  lesson: '.lesson-card',
  'puzzles/lesson-leave': '.puzzle',
  training: '.training',
  nowhere: '.placeholder',
  'replay/undo-win': '.transport',
};

/** Visits every screen, state and dialog in the language of the settings, and calls `check` on each. */
export async function tour(page, check, settings = {}) {
  const { language = 'en' } = settings;
  const say = await wordsIn(language);
  const press = (english, scope = page, context = undefined) =>
    scope
      .getByRole('button', { name: say(english, context), exact: true })
      .first()
      .click({ timeout: 150_000 });
  async function fromMenu(item) {
    await press('Menu');
    await press(item, page.getByRole('dialog'));
  }
  async function inDialog(name, open) {
    await open();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(name);
    await page.keyboard.press('Escape');
  }
  async function visit(name, hash, ready) {
    await goTo(page, hash);
    await expect(page.locator(ready).first()).toBeVisible({ timeout: 120_000 });
    await check(name);
  }

  await withSettings(page.context(), { meter: true, fourColours: true, changedAt: Date.now(), ...settings });
  await page.goto('./#/import');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Restore a backup')]);
  const buffer = Buffer.from(backupOf([...someGames(), timedGame('short', 'blue-moon: a loss', 6)]));
  await chooser.setFiles({ name: 'games.txt', mimeType: 'text/plain', buffer });
  await expect(page.locator('.notice')).toContainText(say('Backup restored: {tally}.').split('{')[0]);
  await check('import');
  await page.goto('./');
  await expectPhase(page, 'lost');
  await expect(page.locator('.par-table')).toBeVisible({ timeout: 120_000 });
  await check('lost');
  await press('Show the board');
  await check('lost, with the board showing');
  await inDialog('a result to send', async () => {
    await fromMenu('Share or export');
    await page.getByText(say('Other links and files')).click();
  });
  await visit('comparison', `#${challengeOf(vectorGame('blue-moon: a loss'), 'Anna')}`, '.comparison');
  await visit('a challenge', `#${challengeOf(timedGame('theirs', 'red-moon: a win', 1), 'Anna')}`, '.race');
  await visit('stuck', '#deal=2775', '[data-phase=stuck]');
  await visit('playing', '#deal=1&early=yes', '[data-phase=playing]');
  await page.locator('.cell:has([data-need=any-two])').first().click();
  await check('a choice');
  await inDialog('a question before help', () => press('Hint'));
  await agreeToHelp(page, say);
  await press('Hint');
  await expect(status(page)).toHaveAttribute('data-tone', 'hint');
  await expect(status(page).getByRole('button', { name: say('How?') })).toBeVisible();
  await check('a hint');
  await goTo(page, '#deal=0');
  await expect(page.locator('.notice[data-tone=warning]')).toBeVisible();
  await page.keyboard.type('ks');
  await expect(status(page)).toHaveAttribute('data-tone', 'warning');
  await check('a refusal and a notice');
  await inDialog('menu', () => press('Menu'));
  await inDialog('early shuffle', () => press('Shuffle'));
  for (const item of ['Share or export', 'Continue on another device', 'Keyboard shortcuts'])
    await inDialog(item, () => fromMenu(item));
  await inDialog('install', () => fromMenu('Install the app'));
  await inDialog('new game', async () => {
    await press('New game', page, 'narrow button');
    await press('More games');
    await page.getByLabel(say('Custom'), { exact: true }).check();
  });
  for (const [screen, ready] of Object.entries(SCREENS)) await visit(screen, `#/${screen}`, ready);
  await visit('analysis', '#/analysis', '.board');
  await visit('an offer of settings', `#/setup/large-${language}`, '.setup');
  await inDialog('places', () => press('Menu'));
  await goTo(page, '#/settings');
  await page.locator('.settings summary').click();
  await check('more settings');
  await inDialog('settings to send', () => press('Set up Gaps for someone else'));
  await visit('summary', '#/review/short', '.key-moment');
  await press('Why?', page.locator('.key-moment'));
  await check('reason');
  await press('Retry', page.locator('.mistake-panel'), 'a move');
  await expect(page.locator('.mistake-panel').getByRole('button', { name: say('Show the line') })).toBeVisible();
  await check('review');
  const moves = page.getByRole('button', { name: say('Moves', 'a list of them'), exact: true });
  if (await moves.count()) await inDialog('moves', () => moves.click());
}
