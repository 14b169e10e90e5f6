// Renders the PNG icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './browsers.ts';

const SQUARE = '#ground { rx: 0 }';
// Launchers may crop a maskable icon to a circle of 80% of its width.
const MASKABLE = `${SQUARE} #cards { scale: 0.84; transform-origin: center }`;
const ICONS = [
  ['icon-192', 192, ''],
  ['icon-512', 512, ''],
  ['icon-maskable-512', 512, MASKABLE],
  ['apple-touch-icon', 180, SQUARE],
] as const;

const browser = await chromium.launch(chromiumOptions());
for (const [name, size, style] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block } ${style}</style>${readFileSync('public/icon.svg')}`,
  );
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
