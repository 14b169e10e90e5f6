import { expect, test } from 'vitest';
import { continueFragment, continueGame } from '../../../src/features/devices/model/continuing.ts';
import { helped, newGame, play, timedGame } from '../../support/games.ts';
import { gamesRead } from '../../support/imports.ts';
import { openTab } from '../../support/table.ts';

const after = (words) => play(newGame(2), words);

test.each([
  ['9C', '9C 5D', 'same', '9C 5D', 1],
  ['9C 5D', '9C 5D', 'same', '9C 5D', 1],
  ['9C 5D 8D', '9C 5D', 'ahead', '9C 5D 8D', 1],
  ['9C 2D/2', '9C 5D', 'parted', '9C 5D', 2],
])('a device at %s that opens a link to %s is %s', async (here, sent, standing, moves, games) => {
  const tab = await openTab();
  await tab.library.merge([after(here)]);
  expect(await continueGame(tab, [after(sent)], 2000)).toBe(standing);
  expect(tab.moves()).toBe(moves);
  await continueGame(tab, [after(sent)], 2000);
  expect(await tab.library.listed()).toHaveLength(games);
});

test('the time spent thinking on the other device is on the clock', async () => {
  const tab = await openTab();
  await continueGame(tab, [after('9C')], 90_000);
  expect(tab.table.elapsed()).toBe(90_000);
});

test('a solution that was shown in another game of the deal travels with the link', async () => {
  const [here, there] = [await openTab(), await openTab()];
  const sent = timedGame('sent', 'gaps: a win', 2, { cut: 1 });
  await here.library.merge([helped(timedGame('peek', 'gaps: a win', 1, { cut: 118 }), 'solution'), sent]);
  await continueGame(
    there,
    await gamesRead(`#${continueFragment(sent, 0, here.library.listing.get().listing.helpAt(sent))}`),
    0,
  );
  await there.play('KH');
  expect(await there.library.listed()).toMatchObject([{ id: 'sent', best: { isWon: true, help: 'assisted' } }]);
});
