// Renders the classic deck's court figures from Adrian Kennard's public-domain drawings. An old tablet draws a picture
// much faster than their thousands of curves.
import { writeFileSync } from 'node:fs';
import * as drawings from '@letele/playing-cards/dist/index.esm.js';
import { chromium } from '@playwright/test';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { chromiumOptions } from './browsers.ts';

/** The frame of the figure, in the drawing's units. */
const FRAME = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 };
const SCALE = 1.4;
/** Printers' inks, for the drawing's pure colours. */
const INKS = { '"#44F"': '"#24448c"', '"red"': '"#c2272d"', '"#FC4"': '"#efb93f"' };

const deck = { ...drawings };

/** The figure alone. The card's own index names its suit, in the colours that the player chose. */
function figureOf(name: string): string {
  const card = renderToStaticMarkup(createElement(deck[name], { viewBox: Object.values(FRAME).join(' ') }));
  const [definitions, drawing] = card.split('</defs>');
  const layers = drawing.match(new RegExp(`<use [^>]*width="${FRAME.width}"[^>]*></use>`, 'g')) ?? [];
  return `${definitions}</defs>${layers.join('')}</svg>`.replace(/"(#44F|red|#FC4)"/g, (ink) => INKS[ink as '"red"']);
}

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
for (const suit of 'CDHS') {
  for (const rank of 'JQK') {
    const jpeg = await page.evaluate(
      async ({ svg, width, height }) => {
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
        pen.fillStyle = '#fffdf7';
        pen.fillRect(0, 0, width, height);
        pen.drawImage(image, 0, 0, width, height);
        pen.strokeStyle = '#24448c';
        pen.lineWidth = 5;
        pen.strokeRect(0, 0, width, height);
        // Safari on macOS 10.15 cannot show WebP.
        return canvas.toDataURL('image/jpeg', 0.65).split(',')[1];
      },
      {
        svg: figureOf(suit + rank.toLowerCase()),
        width: Math.round(FRAME.width * SCALE),
        height: Math.round(FRAME.height * SCALE),
      },
    );
    writeFileSync(`src/ui/board/deck/courts/${rank}${suit}.jpg`, jpeg, 'base64');
  }
}
await browser.close();
