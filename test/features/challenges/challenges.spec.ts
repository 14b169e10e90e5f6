import {
  agreeToHelp,
  button,
  chooseBackup,
  downloadOf,
  expect,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  tile,
} from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { rowAction, rowDialog, rows } from '../../support/browser/progress.ts';
import { openNearEnd, restore } from '../../support/browser/storage.ts';
import { challengeOf, newGame, play, timedGame, vector } from '../../support/games.ts';

const win = vector('mini: a win');

const miniGame = (words) => play(newGame(win.deal, win.rules), words);
const link = (page, name) => page.getByRole('link', { name });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const row = (page, name) => page.locator('.comparison tr', { hasText: name }).locator('td');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function sendResult(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Copy my result').click();
  await expect(page.getByText('Copied to the clipboard.')).toBeVisible();
  const message = await clipboard(page);
  await page.keyboard.press('Escape');
  return message;
}

async function paste(page, text) {
  await goTo(page, '#/import');
  await page.getByLabel('Paste a link').fill(text);
  await button(page, 'Open').click();
}

test('a challenge goes to a friend and back, and both see who did better', async ({ page, otherDevice }) => {
  // The friend plays the same line, so only its time tells their game from this one.
  await typeLine(page, await openNearEnd(page, 'mini: a win'));
  await button(page, 'Share').click();
  await expect(page.getByText('links open only on this computer')).toBeVisible();
  const message = await sendResult(page, '<b>Anna</b>');
  expect(message).toMatch(
    /^Gaps Solitaire · Deal 6 · Mini\n([🟦🟨]{6}\n){4}Won in 31 moves and 1 shuffle\. No help used\.\nCan you do better\?\nhttp:\S+#challenge=[0-9a-z]+$/u,
  );

  const friend = await otherDevice();
  await friend.goto(message.split('\n').at(-1));
  await expect(status(friend)).toContainText('Challenge from <b>Anna</b>');
  await expect(friend.locator('.race')).toContainText('Won in 31 moves and 1 shuffle.');
  await expectBoard(friend, newGame(win.deal, win.rules));
  await typeLine(friend, win.words.slice(0, 12));
  await friend.reload();
  const home = (await fact(friend, 'In place').textContent()).split(' ')[0];
  await expect(friend.locator('.race')).toHaveText(`<b>Anna</b> had ${home} in place by now`);
  await goTo(friend, '#/history');
  const dialog = await rowDialog(friend, friend.locator('.game.answered'));
  await expect(dialog.locator('.button')).toHaveText(['Play', 'Add a star', 'Delete']);
  await button(dialog, 'Play').click();
  await expect(fact(friend, 'Moves')).not.toHaveText('0');
  await agreeToHelp(friend);
  await button(friend, 'Hint').click();
  await expect(status(friend)).toHaveAttribute('data-tone', 'hint');
  await typeLine(friend, win.words.slice(12));
  await expect(friend.locator('.result')).toContainText('It is a draw.');
  await button(friend, 'Compare').click();
  await expect(row(friend, 'Help')).toHaveText(['Hints', 'None']);
  await expect(friend.locator('.compare polyline')).toHaveCount(2);
  await button(friend, 'Send yours back').click();
  const answer = await sendResult(friend, 'Ben');
  await link(friend, 'Watch their replay').click();
  await button(friend, 'Last step').click();
  await expectBoard(friend, win.board);

  await paste(page, `> ${answer.replaceAll('\n', '\n> ')}!`);
  await expect(page.locator('.comparison thead')).toContainText('Ben');
  await goTo(page, '#/statistics?rules=all');
  await expect(tile(page, 'Games')).toHaveText('1');
  await goTo(page, '#/import');
  const backup = await downloadOf(page, button(page, 'Save a backup'));

  const tablet = await otherDevice();
  await tablet.goto('./#/import');
  await chooseBackup(tablet, backup);
  await expect(notice(tablet, 'Backup restored')).toBeVisible();
  await goTo(tablet, '#/history');
  await expect(tablet.locator('.game-title b')).toHaveText(['Deal 6', 'Challenge from Ben']);
  await link(tablet, 'Compare').click();
  await expect(row(tablet, 'Help')).toHaveText(['None', 'Hints']);
});

test('their line is hidden until I give up, and a win after that is assisted', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await goTo(page, `#${challengeOf(miniGame(win.words))}`);
  await expect(page.locator('.race')).toHaveText('To beat: Won in 31 moves and 1 shuffle.');
  await expect(button(page, 'Resume it')).toBeVisible();
  await typeLine(page, win.words.slice(0, 3));
  await fromMenu(page, 'Give up and compare');
  await expect(page.getByText('stays hidden until you finish')).toBeVisible();
  await button(page, 'Give up and compare').click();
  await expect(page.getByRole('heading', { name: 'Your friend did better.' })).toBeVisible();
  const replay = await link(page, 'Watch their replay').getAttribute('href');
  await goTo(page, '#/');
  await expectPhase(page, 'playing');
  await typeLine(page, win.words.slice(3));
  await expect(page.locator('.result')).toContainText(
    'Your friend did better. Only one of the two games was played without the solution.',
  );

  await goTo(page, '#/history');
  await rowAction(page, rows(page).first(), 'Delete');
  await goTo(page, replay);
  await expect(page.getByText('stays hidden until you finish')).toBeVisible();
});

test('a link that was cut short says so, and my own challenge is not taken for a friend’s', async ({ page }) => {
  const game = timedGame('mine', 'mini: a win', 1);
  await restore(page, [game]);
  await goTo(page, `#${challengeOf(game).slice(0, -9)}`);
  await expect(page.getByText(/cut short/)).toBeVisible();
  await goTo(page, `#${challengeOf(game)}`);
  await expect(notice(page, 'your own challenge')).toBeVisible();
  await goTo(page, '#/history');
  await expect(page.locator('.game')).toHaveCount(1);
});

test('each of two friends on one deal has a comparison of their own', async ({ page }) => {
  await page.goto(`./#${challengeOf(miniGame(win.words), 'Anna')}`);
  await expect(page.locator('.race')).toBeVisible();
  await typeLine(page, win.words);
  await expect(page.locator('.result')).toContainText('It is a draw.');
  await goTo(page, `#${challengeOf(miniGame(win.words.slice(0, 9)), 'Ben')}`);
  await expect(page.locator('.comparison thead')).toContainText('Ben');
  for (const name of ['Anna', 'Ben']) {
    await goTo(page, '#/history');
    await link(page.locator('.game', { hasText: `Challenge from ${name}` }), 'Compare').click();
    await expect(page.locator('.comparison thead')).toContainText(name);
  }
});

test('a challenge travels with the game that answers it', async ({ page, otherDevice }) => {
  await page.goto(`./#${challengeOf(miniGame(win.words), 'Anna')}`);
  await expect(page.locator('.race')).toBeVisible();
  await typeLine(page, win.words.slice(0, 3));
  await fromMenu(page, 'Continue on another device');
  await expect(page.getByRole('textbox')).toHaveValue(/&challenge=/);
  const tablet = await otherDevice();
  await tablet.goto(await page.getByRole('textbox').inputValue());
  await expect(tablet.locator('.race')).toContainText('Anna had');
});
