import { formatBoard, openingPosition, PRESETS } from '../../../src/rules/index.ts';
import {
  AIM,
  agreeToHelp,
  button,
  dealName,
  expect,
  expectPhase,
  goTo,
  openDeal,
  status,
  test,
  tile,
} from '../../support/browser/app.ts';
import { card, cells, expectBoard, gapAt, playLine, tapMove, typeLine } from '../../support/browser/board.ts';
import { gameFilter } from '../../support/browser/progress.ts';
import { openMoreGames, startNewGame } from '../../support/browser/settings.ts';
import { expectStored, restore } from '../../support/browser/storage.ts';
import { newGame, play, someGames, timedGame, vector } from '../../support/games.ts';

test.beforeEach(({ page }) => agreeToHelp(page));

test.use({ hasTouch: true });

for (const [preset, title] of Object.entries({
  mini: 'Mini',
  'house-of-commons': 'House of Commons',
  'red-moon': 'Red Moon',
})) {
  test(`${title} is picked, played through a reload, won and reviewed`, async ({ page }) => {
    const { deal, words, board } = vector(`${preset}: a win`);
    await page.goto('./');
    await openMoreGames(page);
    const choice = page.getByRole('radio', { name: title });
    await expect(choice).toHaveAccessibleDescription(/\. about \d+ moves · [\w ]+$/);
    await choice.check();
    await page.getByLabel('Or a deal number').fill(String(deal));
    await button(page.getByRole('dialog'), 'Deal').click();
    await expectBoard(page, newGame(deal, PRESETS[preset]));
    await playLine(page, words.slice(0, 4), (word) => tapMove(page, word));
    await expectStored(page, 5);
    await page.reload();
    await expectBoard(page, play(newGame(deal, PRESETS[preset]), words.slice(0, 4)));
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText(AIM);
    await typeLine(page, words.slice(4));
    await expectPhase(page, 'won');
    await expectBoard(page, board);
    await button(page, 'Review').click();
    await expect(page.locator('.key-moment')).toBeVisible({ timeout: 150_000 });
  });
}

test('a short board has larger cards, its own words, and keys that stay on it', async ({ page }) => {
  await openDeal(page, 6);
  const { height } = await cells(page).first().boundingBox();
  await cells(page).last().focus();
  await openDeal(page, '20261225&shuffles=1&top=7');
  await expect(cells(page)).toHaveCount(28);
  expect((await cells(page).first().boundingBox()).height).toBeGreaterThan(height * 1.7);
  await expect(gapAt(page, 4, 7)).toHaveAccessibleName(/nothing goes below a 7$/);
  await page.keyboard.type('9h');
  await expect(status(page)).toContainText('9♥ is not in this game.');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowDown');
  await expect(card(page, '5D')).toBeFocused();
  await goTo(page, '#/help');
  await expect(page.locator('section').first()).toContainText('2 to 7 in one suit');
  await expect(page.getByRole('main')).not.toContainText('King');
});

test('Custom has the two new words', async ({ page }) => {
  await page.goto('./');
  await startNewGame(page, { rules: { 'Highest card': '10', 'Gaps at the start': 'left' } });
  await expect(cells(page)).toHaveCount(40);
  const deal = Number((await dealName(page).textContent()).replace('Deal ', ''));
  await expectBoard(page, formatBoard(openingPosition(deal, { ...PRESETS.gaps, top: '10', opening: 'left' })));
});

test('each preset has its own records', async ({ page }) => {
  await restore(page, [...someGames(), timedGame('mini', 'mini: a win', 6)]);
  await goTo(page, '#/statistics');
  await expect(page.getByRole('row', { name: /^Gaps/ }).getByRole('cell').last()).toHaveText('116');
  await expect(page.getByRole('row', { name: /^Mini/ }).getByRole('cell').last()).toHaveText(
    String(vector('mini: a win').moves),
  );
  await gameFilter(page).selectOption('Gaps');
  await expect(tile(page, 'Fewest moves')).toHaveText('116');
});
