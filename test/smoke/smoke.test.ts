import { expect, test } from 'vitest';
import {
  COOKIES_BLOCKED,
  installedOnIos,
  SAFARI_TAB,
  WITHOUT_LIST_FORMAT,
  withClipboard,
} from '../support/platforms.ts';
import { firefox, webkit } from './browsers.ts';
import { startVisit } from './visit.ts';

const STORED_MOVES = `new Promise((resolve) => {
  indexedDB.open('gaps').onsuccess = ({ target }) => {
    target.result.transaction('summaries').objectStore('summaries').getAll().onsuccess = (read) => resolve(read.target.result[0].results[0].moves);
  };
})`;

test.each(Object.entries({ firefox, webkit }))(
  '%s plays, reloads, and starts offline with its coach',
  async (_, launch) => {
    const { server, visit, evaluate, click, expectShown, expectCard } = await startVisit(launch);
    async function reload() {
      await visit('about:blank');
      await visit(server.url);
    }

    await visit(`${server.url}#deal=2`);
    await expectCard('9 of clubs, row 2, column 1');
    await click('[aria-label^="9 of clubs"]');
    await click('[aria-label^="2 of diamonds"]');
    await expect.poll(() => evaluate(STORED_MOVES)).toBe(2);
    await reload();
    await expectCard('2 of diamonds, row 2, column 1');

    await expect.poll(() => evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
    await server.close();
    await reload();
    await expectCard('2 of diamonds, row 2, column 1');
    await click('.tool:nth-child(1)');
    await expectCard('gap, row 2, column 1');
    await click('.tool:nth-child(4)');
    await expectShown('[data-confirms]');
    await click('[data-confirms]');
    await expectShown('.arrows');
    await click('.tool:nth-child(4)');
    await expectShown('[aria-label$="suggested"]');
  },
);

test.each([
  ['firefox with cookies blocked', () => firefox({ 'network.cookie.cookieBehavior': 2 }), ''],
  ['webkit with storage and channels refused', webkit, COOKIES_BLOCKED],
])('%s plays, says that it cannot save, and has its menu', async (_, launch, before) => {
  const { server, visit, evaluate, click, expectShown, expectCard, expectText } = await startVisit(launch, before);
  await visit(`${server.url}#deal=2`);
  await expectCard('9 of clubs, row 2, column 1');
  await expect(evaluate('new BroadcastChannel("test").name')).rejects.toThrow(/insecure/);
  await click('[aria-label^="9 of clubs"]');
  await expectCard('gap, row 2, column 1');
  await expectText('Not saved');
  await click('[aria-label="Menu"]');
  await expectShown('dialog[open]');
});

test('webkit without Intl.ListFormat reads a row', async () => {
  const { server, visit, evaluate, expectCard, expectText } = await startVisit(webkit, WITHOUT_LIST_FORMAT);
  await visit(`${server.url}#deal=2`);
  await expectCard('9 of clubs, row 2, column 1');
  expect(await evaluate('typeof Intl.ListFormat')).toBe('undefined');
  await evaluate(
    `document.querySelector('.cell').dispatchEvent(new KeyboardEvent('keydown', { key: 'r', code: 'KeyR', bubbles: true }))`,
  );
  await expectText('Row 1: 4 of spades, jack of spades, queen of hearts');
});

test.each([
  ['18.3', false],
  ['18.4', true],
])('webkit as the app on iOS %s offers to keep the screen awake: %s', async (version, isOffered) => {
  const { server, visit, evaluate, expectText } = await startVisit(webkit, installedOnIos(version));
  await visit(`${server.url}#/settings`);
  await expectText('Motion and controls');
  expect(await evaluate('document.body.textContent.includes("Keep the screen awake")')).toBe(isOffered);
});

test('webkit as Safari warns of its erasing, and as the installed app takes the progress over', async () => {
  const safari = await startVisit(webkit, SAFARI_TAB + withClipboard());
  // The warning comes once. If the features arrived after the move, the table would get it.
  await safari.visit(`${safari.server.url}#/progress`);
  await safari.expectText('No games yet');
  await safari.visit(`${safari.server.url}#deal=2`);
  await safari.expectCard('9 of clubs, row 2, column 1');
  await safari.click('[aria-label^="9 of clubs"]');
  await safari.visit(`${safari.server.url}#/progress`);
  // The table stays until Progress is ready, and the notice then moves.
  await safari.expectShown('.overview');
  await safari.expectText('Safari erases your progress');
  await safari.click('.notice .primary');
  await safari.expectShown('dialog .primary');
  await safari.evaluate(`document.querySelector('dialog .primary').click()`);
  await safari.expectText('Copied');

  const app = await startVisit(webkit, installedOnIos('16.0') + withClipboard(await safari.evaluate('window.copied')));
  await app.visit(app.server.url);
  await app.expectText('Played in Safari?');
  await app.click('.status .primary');
  await app.expectText('1 game added');
  await app.expectCard('gap, row 2, column 1');
});
