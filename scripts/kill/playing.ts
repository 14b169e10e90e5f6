// The two ways to play a game's line, from step `from` up to step `to`. Both log each step as it shows.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { type Game, lineTo, pathTo } from '../../src/game/index.ts';
import { formatStep, legalMoves } from '../../src/rules/index.ts';
import { reportShown, typeSteps } from './inPage.ts';

/** The app ignores a tap that comes within this time and this distance of the last one. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 14;

export function typeLine(page: Page, game: Game, from: number, to: number): Promise<void> {
  const keys = lineTo(game).map((step) => (step === 'shuffle' ? 's' : formatStep(step)));
  return page.evaluate(typeSteps, [keys.slice(0, to), from] as const);
}

/** Gives a function that taps with real touch events, as quickly as the app allows. */
async function fingerOn(page: Page): Promise<(target: Locator) => Promise<void>> {
  const input = await page.context().newCDPSession(page);
  await input.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  let last: { x: number; y: number } | undefined;
  return async (target) => {
    const point = await target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    if (last && Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_TAP_PX) await sleep(DOUBLE_TAP_MS + 10);
    last = point;
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
}

export async function tapLine(page: Page, game: Game, from: number, to: number): Promise<void> {
  const tap = await fingerOn(page);
  const cells = page.locator('.cell');
  const [steps, path] = [lineTo(game), pathTo(game)];
  for (let index = from; index < to; index++) {
    const step = steps[index];
    const { position } = game.nodes[path[index]];
    await page.evaluate(reportShown, index + 1);
    if (step === 'shuffle') {
      const shown = page.waitForEvent('console', (message) => message.text() === `shown ${index + 1}`);
      await Promise.all([shown, tap(page.locator('.tool', { hasText: 'Shuffle' }))]);
      continue;
    }
    const source = cells.nth(position.cells.indexOf(step.card));
    await tap(source);
    // A 2 with several gaps waits for a tap on one of them.
    if (legalMoves(position).filter(({ card }) => card === step.card).length > 1) await tap(cells.nth(step.to));
    await source.and(page.locator('[aria-label^="gap"]')).waitFor();
  }
}
