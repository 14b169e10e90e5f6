// Remakes the pictures of the README, the manifest and link previews from the production build.
import { mkdirSync, readFileSync } from 'node:fs';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { startAppServer } from '../src/cli/appServer.ts';
import { largeAndSimple, type Settings } from '../src/game/index.ts';
import { chromiumOptions } from './browsers.ts';
import { PREVIEW_PICTURE } from './vite/linkPreview.ts';

const FOLDER = 'docs/images';
const PHONE = { viewport: { width: 390, height: 844 } };

const steps = readFileSync('test/fixtures/logs/same/clean.txt', 'utf8')
  .trim()
  .split('\n')
  .slice(2, -1)
  .join(' ')
  .split(' ');
const server = await startAppServer('dist', 0);
const browser = await chromium.launch(chromiumOptions());

/** Deal 2, played for `count` steps at a human pace. */
async function gameAfter(
  count: number,
  options: BrowserContextOptions,
  settings: Partial<Settings> = {},
): Promise<Page> {
  const page = await browser.newPage({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
  await page.addInitScript(
    (json) => Object.assign(localStorage, { 'gaps.backup-suggested': true, 'gaps.settings': json }),
    JSON.stringify(settings),
  );
  await page.clock.install();
  await page.goto(`${server.url}#deal=2`);
  await page.getByRole('grid').waitFor();
  for (const step of steps.slice(0, count)) await page.keyboard.type(step === 'shuffle' ? 's' : step);
  // A save still under way would be reported as slow.
  await page.waitForTimeout(1000);
  await page.clock.fastForward(count * 3100);
  await page.getByRole('heading', { level: 1 }).focus();
  return page;
}

for (const folder of [FOLDER, 'public/screenshots']) mkdirSync(folder, { recursive: true });
const { src, ...previewSize } = PREVIEW_PICTURE;
const preview = await gameAfter(69, { viewport: previewSize });
await preview
  .locator('.felt')
  .evaluate((felt) => Object.assign(felt.style, { position: 'fixed', inset: 0, zIndex: 9 }));
// The felt's nap would double the file, and chats pass over a large preview.
await preview.locator('.felt').evaluate((felt) => {
  felt.style.backgroundImage = getComputedStyle(felt).backgroundImage.replace(/url\(.*?\),/, '');
});
await preview.waitForTimeout(500);
await preview.screenshot({ path: `public/${src}` });

const desktop = await gameAfter(52, { viewport: { width: 1440, height: 900 } });
await desktop.locator('[aria-label*="takes jack of clubs"]').hover();
await desktop.screenshot({ path: 'public/screenshots/wide.png' });

const playing = await gameAfter(69, PHONE);
await playing.screenshot({ path: 'public/screenshots/narrow.png' });
const hinted = await gameAfter(50, { ...PHONE, colorScheme: 'dark' }, { felt: 'blue' });
await hinted.keyboard.press('h');
await hinted.getByRole('button', { name: 'Use help' }).click();
await hinted.locator('.status[data-tone=hint]').waitFor();
await hinted.keyboard.press('h');
const reviewed = await gameAfter(steps.length, PHONE);
await reviewed.getByRole('button', { name: 'Review' }).click();
await reviewed.getByRole('button', { name: 'Why?' }).click({ timeout: 120_000 });

const large = await gameAfter(30, { ...PHONE, locale: 'de' }, largeAndSimple(true));

const pictures: string[] = [];
for (const page of [playing, hinted, reviewed, large]) pictures.push((await page.screenshot()).toString('base64'));
const sheet = await browser.newPage({ viewport: { width: 1690, height: 848 } });
await sheet.setContent(`<body style="display: flex; justify-content: space-between; margin: 0">
  ${pictures.map((png) => `<img style="border: 2px solid #888; border-radius: 14px" src="data:image/png;base64,${png}">`).join('')}`);
await sheet.screenshot({ path: `${FOLDER}/phones.png`, omitBackground: true });

await browser.close();
await server.close();
