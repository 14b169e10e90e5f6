import { expect, test } from '../support/browser/app.ts';

test('the preview picture and the manifest’s screenshots exist, at the sizes given', async ({ page }) => {
  await page.goto('./');
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  const { screenshots } = await (await page.request.get('manifest.webmanifest')).json();
  expect([await tag('title'), screenshots.length]).toEqual(['Gaps Solitaire', 2]);
  const preview = { src: await tag('image'), sizes: `${await tag('image:width')}x${await tag('image:height')}` };
  for (const { src, sizes } of [preview, ...screenshots]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
