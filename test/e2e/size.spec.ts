import { gzipSync } from 'node:zlib';
import { expect, test } from './support/app.ts';

const BUDGET_BYTES = 130_000;

test('all that is fetched before the first board fits in 130 kB gzipped', async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('.cell')) window.boardAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./', { waitUntil: 'networkidle' });
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime <= window.boardAt ? name : [])),
  );
  expect(fetched.filter((url) => url.endsWith('.js'))).not.toEqual([]);
  // The browser fetches the last two on its own account, whenever it likes.
  const urls = new Set(
    ['./', ...fetched, 'manifest.webmanifest', 'icon.svg'].map((url) => new URL(url, page.url()).href),
  );
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  console.log(`Before the first board: ${(bytes / 1000).toFixed(1)} kB gzipped, in ${urls.size} files`);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
});
