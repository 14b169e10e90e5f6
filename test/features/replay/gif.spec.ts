import { button, expect, goTo, test } from '../../support/browser/app.ts';
import { rowAction, rows } from '../../support/browser/progress.ts';
import { restore } from '../../support/browser/storage.ts';
import { timedGame, vector } from '../../support/games.ts';

test('a GIF of 141 moves is made only when asked for, can be cancelled, and plays in the browser', async ({ page }) => {
  await restore(page, [timedGame('long', 'addiction: a loss', 1)]);
  await goTo(page, '#/history');
  await rowAction(page, rows(page), 'Share');
  await expect(button(page, 'Make a GIF')).toBeVisible();
  await expect(page.getByRole('progressbar').or(button(page, 'Download the GIF'))).toHaveCount(0);
  await button(page, 'Make a GIF').press('Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await button(page, 'Make a GIF').click();
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 100_000 }),
    button(page, 'Download the GIF').click({ timeout: 100_000 }),
  ]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  console.log(`The GIF of 141 moves has ${Math.ceil(bytes.length / 1000)} kB`);
  expect(bytes.length).toBeLessThan(2_000_000 * (141 / 150));
  const frames = await page.evaluate(async (encoded) => {
    const decoder = new ImageDecoder({
      type: 'image/gif',
      data: Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0)),
    });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const { frameCount } = decoder.tracks.selectedTrack;
    return [frameCount, (await decoder.decode({ frameIndex: frameCount - 1 })).image.displayWidth];
  }, bytes.toString('base64'));
  expect(frames).toEqual([vector('addiction: a loss').words.length + 1, 480]);
});
