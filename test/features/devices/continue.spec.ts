import {
  agreeToHelp,
  button,
  chooseBackup,
  downloadOf,
  expect,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  whenFullyStarted,
} from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { storedEvents } from '../../support/browser/storage.ts';
import { newGame, play, vector } from '../../support/games.ts';

const win = vector('mini: a win');
const MINI = '6&shuffles=1&top=7';
const miniGame = (words) => play(newGame(win.deal, win.rules), words);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function continueLink(page) {
  await fromMenu(page, 'Continue on another device');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const address = await page.getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  return address;
}

test('a game goes to another device and back at its move, with its undos and help, and counts once', async ({
  page,
  otherDevice,
}) => {
  await openDeal(page, MINI);
  await whenFullyStarted(page);
  await typeLine(page, [...win.words.slice(0, 6), 'undo']);
  await agreeToHelp(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveAttribute('data-tone', 'hint');
  const first = await continueLink(page);

  const tablet = await otherDevice();
  await tablet.goto(first);
  await expectBoard(tablet, miniGame(win.words.slice(0, 5)));
  expect(await storedEvents(tablet)).toEqual(await storedEvents(page));
  await button(tablet, 'Redo').click();
  await typeLine(tablet, win.words.slice(6, 20));

  await page.goto(await continueLink(tablet));
  await expectBoard(page, miniGame(win.words.slice(0, 20)));
  await page.goto(first);
  await expect(notice(page, 'had gone further here')).toBeVisible();
  await expectBoard(page, miniGame(win.words.slice(0, 20)));
  await typeLine(page, win.words.slice(20));
  await expect(page.locator('.result')).toContainText('With hints.');

  await goTo(page, '#/import');
  await goTo(tablet, '#/import');
  await chooseBackup(tablet, await downloadOf(page, button(page, 'Save a backup')));
  await expect(notice(tablet, '1 brought up to date')).toBeVisible();
  await goTo(tablet, '#/history');
  await expect(tablet.locator('.outcome')).toHaveText(['Won']);
});
