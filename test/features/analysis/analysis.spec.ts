import { foldChecked, positionOf } from '../../../src/game/index.ts';
import { formatBoard, openingPosition, PRESETS } from '../../../src/rules/index.ts';
import { readImport } from '../../../src/share/index.ts';
import {
  agreeToHelp,
  button,
  DESKTOP,
  downloadOf,
  expect,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  openDeal,
  openOtherExports,
  status,
  test,
} from '../../support/browser/app.ts';
import { violationsOn } from '../../support/browser/axe.ts';
import { card, doubleTap, expectBoard, inWords, typeLine } from '../../support/browser/board.ts';
import { expectStored, restore, storedEvents } from '../../support/browser/storage.ts';
import { fixture, newGame, play, timedGame, vector } from '../../support/games.ts';

test.beforeEach(({ page }) => agreeToHelp(page));

test.use({ hasTouch: true });

const MINI = formatBoard(openingPosition(6, PRESETS.mini));
const DEAL_25 = formatBoard(openingPosition(25, PRESETS.gaps));

const verdicts = (page) => page.getByRole('list', { name: 'Possible moves' }).getByRole('button');
const exactly = (page, name) => page.getByRole('button', { name, exact: true });

async function paste(page, text) {
  await page.locator('.cell').first().waitFor();
  await page.evaluate((words) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', words);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function analysePasted(page, rows) {
  await page.goto('./');
  await paste(page, rows.join('\n'));
  await expect(verdicts(page).first()).toBeVisible();
}

const expectAccessible = async (page) => expect(await violationsOn(page)).toEqual([]);

test('a table is tapped in, survives a reload, and has its slips pointed out', async ({ page }) => {
  await page.goto('./');
  await fromMenu(page, 'Learn');
  await page.getByRole('link', { name: 'Analysis board' }).click();
  await exactly(page, 'Rules').click();
  await page.getByRole('radio', { name: 'Mini' }).check();
  await page.getByLabel('Shuffles left').selectOption('0');
  // Gap lies under Done, so a tap on each in quick succession would be taken for a double tap.
  await button(page, 'Done').press('Enter');
  const tap = (word) => (word === '--' ? exactly(page, 'Gap') : button(page.getByRole('toolbar'), inWords(word))).tap();
  const words = MINI.join(' ').replace('7H', '3H').split(' ');
  for (const word of words.slice(0, 10)) await tap(word);
  await exactly(page, 'Analyse').click();
  await expect(status(page)).toContainText('are missing');
  await page.reload();
  for (const word of words.slice(10)) await tap(word);
  await expect(status(page)).toContainText('3♥ appears more than once. 7♥ is missing.');
  await expect(page.getByRole('button', { name: /there twice$/ })).toHaveCount(2);
  await expectAccessible(page);

  await card(page, '3H').last().tap();
  await tap('7H');
  await expectBoard(page, MINI);
  await card(page, '4H').tap();
  await card(page, '7C').tap();
  await expectBoard(
    page,
    MINI.map((row) => row.replace(/4H|7C/, (name) => (name === '4H' ? '7C' : '4H'))),
  );
  await exactly(page, 'Undo').click();
  await exactly(page, 'Analyse').click();
  await expect(page.getByRole('heading')).toContainText('No shuffle left');
  await expectBoard(page, MINI);
  await expect(verdicts(page).first()).toContainText(/wins|loses/);
});

test('a double tap enters one card', async ({ page }) => {
  await page.goto('./#/analysis');
  await doubleTap(page, button(page.getByRole('toolbar'), inWords('9C')));
  await doubleTap(page, exactly(page, 'Gap'));
  await expect(status(page)).toContainText('Next: place 3 of row 1.');
});

test('what was entered and tried outlasts other rules, Edit and a reload', async ({ page }) => {
  await page.goto('./#/analysis');
  await paste(page, DEAL_25.join('\n'));
  await exactly(page, 'Rules').click();
  await page.getByRole('radio', { name: 'Mini' }).check();
  await page.reload();
  await exactly(page, 'Rules').click();
  await page.getByRole('radio', { name: 'Gaps' }).check();
  await button(page, 'Done').click();
  await expectBoard(page, DEAL_25);

  await exactly(page, 'Analyse').click();
  await expect(verdicts(page).first()).toBeVisible();
  await typeLine(page, '3S undo');
  await page.reload();
  await exactly(page, 'Redo').click();
  await exactly(page, 'Edit').click();
  await expect(exactly(page, 'Rules')).toBeVisible();
  await page.reload();
  await expectBoard(page, play(newGame(25), '3S'));
  await button(page, 'Use my cards').click();
  await expectBoard(page, DEAL_25);
  await exactly(page, 'Clear the board').click();
  await page.reload();
  await exactly(page, 'Undo').click();
  await expectBoard(page, DEAL_25);
});

test('a lost board is not offered for play', async ({ page }) => {
  await page.goto('./');
  await paste(page, ['shuffles=0', ...formatBoard(openingPosition(2775, PRESETS.gaps))].join('\n'));
  await expect(exactly(page, 'Edit')).toBeVisible();
  await expect(button(page, 'Play from here')).toHaveCount(0);
});

test('a position is typed as keys or as text', async ({ page }) => {
  await page.goto('./#/analysis');
  await exactly(page, 'Rules').waitFor();
  await page.keyboard.type(DEAL_25.join('').replaceAll('--', '-').replaceAll(' ', '').toLowerCase());
  await expectBoard(page, DEAL_25);
  await button(page, 'Type or paste').click();
  await page.getByRole('textbox').fill(MINI.slice(1).join('\n'));
  await button(page, 'Put on the board').click();
  await expect(page.getByText('A board has 4 rows, and this has 3.')).toBeVisible();
  await page.getByRole('textbox').fill(MINI.join('\n'));
  await button(page, 'Put on the board').click();
  await expectBoard(page, MINI);
  await exactly(page, 'Undo').click();
  await expectBoard(page, DEAL_25);
});

test('spaces and Enter between typed cards press no button, and an Ace gives its row a suit', async ({ page }) => {
  const rows = formatBoard(openingPosition(4, PRESETS['blue-moon']));
  await page.goto('./#/analysis');
  await exactly(page, 'Rules').click();
  await page.getByRole('radio', { name: 'Blue Moon' }).check();
  await button(page, 'Done').click();
  await exactly(page, 'Clear the board').click();
  await page.keyboard.type(rows.join('\n').replaceAll('--', '-').toLowerCase());
  await expectBoard(page, rows);
  await exactly(page, 'Type or paste').click();
  await expect(page.getByRole('textbox')).toHaveValue(rows.join('\n'));
});

test('my game is offered over an old position, and a board close to it counts as a hint', async ({ page }) => {
  await analysePasted(page, MINI);
  await exactly(page, 'Edit').click();
  await openDeal(page, 25);
  await fromMenu(page, 'Learn');
  await page.getByRole('link', { name: 'Analysis board' }).click();
  await button(page, 'Use my game').click();
  await expectBoard(page, DEAL_25);
  await paste(
    page,
    formatBoard(positionOf(play(newGame(25), '3S')))
      .reverse()
      .join('\n'),
  );
  await exactly(page, 'Analyse').click();
  // The question may come after the board, and is answered only while a locator is checked.
  await expect(async () => {
    await expect(button(page, 'Play from here')).toBeVisible();
    expect((await storedEvents(page)).at(-1).kind).toBe('hint');
  }).toPass({ timeout: 20_000 });
});

test('a board pasted into the editor keeps the rules that were set', async ({ page }) => {
  await page.goto('./#/analysis');
  await exactly(page, 'Rules').click();
  await page.getByLabel('Shuffles left').selectOption('1');
  await button(page, 'Done').click();
  await paste(page, DEAL_25.join('\n'));
  await exactly(page, 'Analyse').click();
  await expect(page.getByRole('heading')).toContainText('1 shuffle left');
});

test('Back from the analysis of a step returns to that step', async ({ page }) => {
  await restore(page, [timedGame('won', 'mini: a win', 1)]);
  await page.goto('./#/replay/won');
  await button(page, 'Next step').click();
  await button(page, 'More').click();
  await button(page, 'Analyse').click();
  await expect(verdicts(page).first()).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Next step').waitFor();
  await expectBoard(page, play(newGame(6, PRESETS.mini), '2D/1'));
});

test('every move has its verdict and a bad one its reason, and lines can be tried', async ({ page }) => {
  await analysePasted(page, DEAL_25);
  await expect(status(page)).toContainText('This can be won without a shuffle');
  await expect(verdicts(page)).toHaveText([/wins/, /wins/, /wins/, /2♣.*about \d+%/, /wins/, /2♠.*about \d+%/], {
    timeout: 60_000,
  });
  await verdicts(page).nth(3).click();
  await expect(status(page)).toContainText('Start column 4 with 2♦, not with 2♣.');
  await expectAccessible(page);
  await button(page, 'Try it').click();
  await expect(status(page)).toContainText(/About \d+%/);
  await page.reload();
  await expectBoard(page, play(newGame(25), '2C/4'));
  await exactly(page, 'Undo').click();
  await typeLine(page, '3S');
  await expectBoard(page, play(newGame(25), '3S'));
  await page.setViewportSize(DESKTOP);
  await expect(verdicts(page).filter({ hasText: '2♣' }).locator('small')).toBeVisible();
  await expectAccessible(page);
});

test('a position is shared as a link or as text, and opens on another device', async ({ page, otherDevice }) => {
  await analysePasted(page, ['shuffles=2', ...MINI]);
  await typeLine(page, '3S');
  const rows = formatBoard(positionOf(play(newGame(6, PRESETS.mini), '3S')));
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox').inputValue();
  expect(await downloadOf(page, button(page, 'Download'))).toContain(`early=no top=7\n${rows.join('\n')}`);
  const friend = await otherDevice();
  await friend.goto(link);
  await expectBoard(friend, rows);
  await expect(friend.getByRole('heading')).toContainText('2 shuffles left');
});

test('a game from a board is stored, exported and listed, and stays out of the statistics', async ({ page }) => {
  await analysePasted(page, MINI);
  await button(page, 'Play from here').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await typeLine(page, '2D/1 3S undo');
  // What the analysis showed is a hint in this game.
  await expectStored(page, 5);
  await page.reload();
  await button(page, 'Redo').click();
  const expected = play(newGame(6, PRESETS.mini), '2D/1 3S');
  await expectBoard(page, expected);
  await button(page, 'New game').click();
  await expect(page.getByRole('radio', { name: /^Gaps/ })).toBeChecked();
  await button(page, 'Close').click();
  await fromMenu(page, 'Share');
  await openOtherExports(page);
  const [dealLink, gameLink] = await page
    .locator('.share-form input')
    .evaluateAll((all) => all.map(({ value }) => value));
  const files = [
    await downloadOf(page, button(page, 'Download: Text')),
    await downloadOf(page, button(page, 'Download: JSON')),
  ];
  for (const form of [gameLink, ...files])
    expect(positionOf(foldChecked((await readImport(form)).value.games[0])).cells).toEqual(positionOf(expected).cells);
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await page.goto(dealLink);
  await expectBoard(page, MINI);
  await goTo(page, '#/history');
  await expect(page.locator('.game', { hasText: '2 moves' })).toContainText(/Custom board.*Practice/);
  await goTo(page, '#/statistics');
  await expect(page.getByText('Nothing to count yet')).toBeVisible();
});

test('a pasted board with a double card is named, and can be mended', async ({ page }) => {
  await page.goto('./');
  await paste(page, fixture('boards/refused/9C-twice-7C-missing.txt').toString());
  await expect(status(page)).toContainText('9♣ appears more than once. 7♣ is missing.');
  await expect(page.getByRole('button', { name: /^9 of clubs.*there twice$/ })).toHaveCount(2);
});

test('analysing a step of a game that can still be won marks its later win', async ({ page }) => {
  await restore(page, [timedGame('old', 'mini: a win', 1, { cut: 5 })]);
  await openDeal(page, 25);
  await goTo(page, '#/replay/old');
  await button(page, 'Next step').click();
  await button(page, 'More').click();
  await button(page, 'Analyse').click();
  await expect(exactly(page, 'Edit')).toBeVisible();
  await expectBoard(page, play(newGame(6, PRESETS.mini), '2D/1'));
  await goTo(page, '#/history');
  await button(page.getByRole('article'), 'Resume').click();
  await expectPhase(page, 'playing');
  await typeLine(page, vector('mini: a win').words.slice(-5));
  await expect(page.locator('.result')).toContainText('With hints.');
});
