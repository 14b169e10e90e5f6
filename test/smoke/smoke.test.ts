import { expect, onTestFinished, test } from 'vitest';
import { startAppServer } from '../../src/cli/appServer.ts';
import { firefox, webkit } from './browsers.ts';

const STORED_MOVES = `new Promise((resolve) => {
  indexedDB.open('gaps').onsuccess = ({ target }) => {
    target.result.transaction('summaries').objectStore('summaries').getAll().onsuccess = (read) => resolve(read.target.result[0].results[0].moves);
  };
})`;

test.each(Object.entries({ firefox, webkit }))(
  '%s plays, reloads, and starts offline with its coach',
  async (_, launch) => {
    const server = await startAppServer('dist', 0);
    onTestFinished(server.close);
    const { visit, evaluate, click, close } = await launch();
    onTestFinished(close);
    const expectShown = (selector) =>
      expect.poll(() => evaluate(`document.querySelector('${selector}') !== null`)).toBe(true);
    const expectCard = (label) => expectShown(`[aria-label^="${label},"]`);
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
