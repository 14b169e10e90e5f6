import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/app.ts';

const BUDGET_BYTES = 135_000;

test('all that is fetched before the first board fits in 135 kB gzipped', async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('.cell')) window.boardAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./');
  await page.locator('.cell').first().waitFor();
  await page.waitForLoadState('networkidle');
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

test('every message of the first bundle is in the part of the catalogue that comes with it', () => {
  const asset = (name) =>
    readFileSync(`dist/assets/${readdirSync('dist/assets').find((file) => name.test(file))}`, 'utf8');
  const asked = Array.from(asset(/^index-.*js$/).matchAll(/\._\(\{id:`([^`]+)`/g), ([, id]) => id);
  const catalogue = asset(/^table-.*js$/);
  expect(asked.length).toBeGreaterThan(100);
  expect(asked.filter((id) => !catalogue.includes(id))).toEqual([]);
});
