import { report } from './figures.ts';
import { withProfile } from './profile.ts';

const WARM_UP = 20;
const GAMES = 200;

/** Runs in the page: deals, and plays the first move on offer until the game ends. */
async function playOut(deal: number): Promise<void> {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  location.assign(`#deal=${deal}`);
  while (location.hash !== '') await pause();
  dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  await pause();
  while (!find('[data-phase=won], [data-phase=lost]')) {
    const next = find('[aria-label$="choices"]') ?? find('[aria-label*="can move"]') ?? find('.tool:nth-child(3)');
    next?.click();
    await Promise.resolve();
    if (next?.matches('.tool')) dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    await Promise.resolve();
  }
  await pause();
}

export async function benchMemory(): Promise<void> {
  await withProfile(async (profile) => {
    // Memory does not depend on speed, so this one runs unslowed.
    const page = await profile.open('', { slowdown: 1 });
    const devtools = await page.context().newCDPSession(page);
    const heaps: number[] = [];
    for (let deal = 1; deal <= WARM_UP + GAMES; deal++) {
      await page.evaluate(playOut, deal);
      if (deal % (GAMES / 2) !== WARM_UP) continue;
      // Each count is taken on the same board, with no notice showing.
      await page.evaluate(() => location.assign('#deal=1'));
      await page.waitForTimeout(5000);
      await devtools.send('HeapProfiler.collectGarbage');
      heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
      report(`Heap after ${deal} games in one sitting`, heaps[heaps.length - 1], 'MB');
      report(`DOM nodes after ${deal} games`, (await devtools.send('Memory.getDOMCounters')).nodes, '');
    }
    report(`Heap growth over ${GAMES} games`, heaps[2] - heaps[0], 'MB', { atMost: 1 });
  });
}
