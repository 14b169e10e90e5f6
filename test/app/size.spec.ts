import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readCatalogue } from '../../scripts/catalogues.ts';
import { LANGUAGES } from '../../src/game/index.ts';
import { expect, test } from '../support/browser/app.ts';

const BUDGET_BYTES = 150_000;

for (const language of LANGUAGES) {
  test.describe(language, () => {
    test.use({ locale: language });

    test('all that is fetched before the first board fits in 150 kB gzipped, with one catalogue and no art', async ({
      page,
    }) => {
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
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      expect(fetched.filter((url) => /\/(table|features)-/.test(url))).toHaveLength(1);
      expect(fetched.filter((url) => /\.jpg$/.test(url))).toEqual([]);
      // The browser fetches the last two on its own account, whenever it likes.
      const urls = new Set(
        ['./', ...fetched, 'manifest.webmanifest', 'icon.svg'].map((url) => new URL(url, page.url()).href),
      );
      let bytes = 0;
      for (const url of urls) bytes += gzipSync(await (await page.request.get(url)).body()).length;
      console.log(
        `Before the first board in ${language}: ${(bytes / 1000).toFixed(1)} kB gzipped, in ${urls.size} files`,
      );
      expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    });
  });
}

test('every message of the first bundle is in the part of the catalogue that comes with it', async () => {
  const bundle = readdirSync('dist/assets').find((file) => /^index-.*js$/.test(file));
  const source = readFileSync(`dist/assets/${bundle}`, 'utf8');
  const asked = Array.from(source.matchAll(/\._\(\{id:`([^`]+)`/g), ([, id]) => id);
  const catalogue = await readCatalogue('en', 'table');
  expect(asked.length).toBeGreaterThan(100);
  expect(asked.filter((id) => !(id in catalogue))).toEqual([]);
});
