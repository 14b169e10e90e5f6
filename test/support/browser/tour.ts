import { LESSON } from '../../../src/features/lesson/model/deals.ts';
import { legalSteps, PRESETS, playStep, startOf } from '../../../src/rules/index.ts';
import { makeContinueFragment } from '../../../src/share/index.ts';
import { challengeOf, someGames, timedGame, vectorGame } from '../games.ts';
import { wonGame } from '../solved.ts';
import { agreeToHelp, expect, expectPhase, goTo, notice, status, withSettings } from './app.ts';
import { backupOf } from './storage.ts';
import { wordsIn } from './words.ts';

const SCREENS = {
  progress: '.game',
  statistics: '.trend',
  daily: '.calendar',
  learn: '.learn',
  settings: '.switch',
  help: '.legend',

  nowhere: '.placeholder',
  'replay/undo-win': '.transport',
};

/** Plays the first step that there is until the game is over, and calls `onBoard` before each. */
async function playOut(page, setup, onBoard = () => {}) {
  let position = startOf(setup);
  for (let [step] = legalSteps(position); step; [step] = legalSteps(position)) {
    await onBoard();
    const cell = step === 'shuffle' ? '.tool:nth-child(3)' : `[data-cell="${position.cells.indexOf(step.card)}"]`;
    await page.locator(cell).press('Enter');
    position = playStep(position, step, setup.deal);
  }
}

/** Visits every screen, state and dialog in the language of the settings, and calls `check` on each. */
export async function tour(page, check, settings = {}) {
  const { language = 'en' } = settings;
  const say = await wordsIn(language);
  const press = (english, scope = page, context = undefined) =>
    scope
      .getByRole('button', { name: say(english, context), exact: true })
      .first()
      .click({ timeout: 150_000 });
  async function fromMenu(item, isUnderMore = false) {
    await press('Menu');
    if (isUnderMore) await press('More', page.getByRole('dialog'));
    // A second press on the same spot would be taken for a slip.
    await page
      .getByRole('dialog')
      .getByRole('button', { name: say(item), exact: true })
      .press('Enter');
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
  await page.goto('./');
  await expect(status(page)).toHaveAttribute('data-tone', 'hint');
  const told = new Set();
  await playOut(page, LESSON, async () => {
    const words = await status(page).textContent();
    if (!told.has(words)) await check(`the lesson: ${words}`);
    told.add(words);
  });
  await expect(page.locator('.achievements')).toBeVisible();
  await check('the end of the lesson');
  await goTo(page, '#/import');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Restore a backup')]);
  const daily = wonGame('daily', { deal: 20260101, rules: PRESETS.gaps }, Date.UTC(2026, 0, 1, 12));
  const buffer = Buffer.from(backupOf([...someGames(), timedGame('short', 'blue-moon: a loss', 6), daily]));
  await chooser.setFiles({ name: 'games.txt', mimeType: 'text/plain', buffer });
  await expect(notice(page, say('Backup restored: {tally}.').split('{')[0])).toBeVisible();
  await check('import');
  await visit('a daily win', `#${makeContinueFragment(daily, 0)}`, '.day-medal');
  await goTo(page, `#${makeContinueFragment(timedGame('short', 'blue-moon: a loss', 6), 0)}`);
  await expectPhase(page, 'lost');
  await expect(page.locator('.result-coach')).not.toContainText(say('Reviewing each move…'), { timeout: 120_000 });
  await page.locator('.result summary').click();
  await check('lost');
  await press('Show the board');
  await check('lost, with the board showing');
  await inDialog('a result to send', async () => {
    await fromMenu('Share');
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
  await expect(page.locator('.arrows')).toBeVisible();
  await check('a hint');
  await goTo(page, '#deal=0');
  await expect(page.locator('.notice[data-tone=warning]')).toBeVisible();
  await page.keyboard.type('ks');
  await expect(status(page)).toHaveAttribute('data-tone', 'warning');
  await check('a refusal and a notice');
  await inDialog('menu', () => press('Menu'));
  await inDialog('early shuffle', () => press('Shuffle'));
  await inDialog('more', () => fromMenu('More'));
  for (const item of ['Share', 'Continue on another device']) await inDialog(item, () => fromMenu(item));
  for (const item of ['Keyboard shortcuts', 'Install the app']) await inDialog(item, () => fromMenu(item, true));
  await inDialog('new game', () => press('New game', page, 'narrow button'));
  await inDialog('more games', async () => {
    await press('New game', page, 'narrow button');
    await press('More games');
    await page.getByLabel(say('Custom'), { exact: true }).check();
  });
  for (const [screen, ready] of Object.entries(SCREENS)) await visit(screen, `#/${screen}`, ready);
  await inDialog('a replay’s Share', () => press('Share'));
  await visit('a worked example', '#/puzzles/lesson-plan', '.puzzle');
  for (let step = 0; step < 5; step++) {
    await page.getByRole('button', { name: say('Next'), exact: true }).press('Enter');
    await check('a step of an example');
  }
  await press('Your turn');
  await expect(page.getByRole('button', { name: say('Hint'), exact: true })).toBeVisible();
  await check('a puzzle');
  await visit('my games', '#/history', '.game');
  await inDialog('a game’s actions', () => page.locator('.game .icon-button').first().click());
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
  await press('Try again');
  await expect(page.getByRole('button', { name: say('Show me') })).toBeVisible();
  await check('a second try');
  await press('Back');
  const more = page.getByRole('button', { name: say('More'), exact: true });
  if (await more.count()) await more.click();
  for (const tab of await page.locator('.replay-panel .choices').first().getByRole('radio').all()) {
    await tab.check();
    await check('the lists of a review');
  }
}
