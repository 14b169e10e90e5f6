import type { Page } from '@playwright/test';
import { percentile, report } from './figures.ts';
import { gameWithEvents } from './games.ts';
import { DESKTOP, PHONE, SLOWDOWN, withProfile } from './profile.ts';
import { seed } from './seeding.ts';

const SEEKS = 200;

/** From moving the scrubber until the new board is in the page, styled and laid out. */
const seekTimes = (page: Page) =>
  page.getByRole('slider').evaluate(async (slider: HTMLInputElement, count) => {
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set as (
      value: string,
    ) => void;
    const times: number[] = [];
    for (let seek = 1; seek <= count; seek++) {
      await new Promise((resolve) => setTimeout(resolve, 60));
      const index = String((seek * 7919) % Number(slider.max));
      const start = performance.now();
      setValue.call(slider, index);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      if (!slider.ariaValueText?.replace(/\D/g, '').startsWith(index)) throw new Error('The seek did not render');
    }
    return times;
  }, SEEKS);

async function showEveryEvent(page: Page): Promise<void> {
  const isPhone = page.viewportSize()?.width === PHONE.width;
  if (isPhone) await page.getByRole('button', { name: 'Moves' }).click();
  await page.getByLabel('As it happened').check();
  if (isPhone) await page.keyboard.press('Escape');
  await page.locator('[type=range][max="9999"]').waitFor();
}

export async function benchSeeking(): Promise<void> {
  await withProfile(async (profile) => {
    const game = gameWithEvents(10_000);
    await seed(profile, [game]);
    for (const [name, viewport, slowdown] of [
      ['phone, unslowed', PHONE, 1],
      ['desktop, unslowed', DESKTOP, 1],
      ['phone', PHONE, SLOWDOWN],
    ] as const) {
      const page = await profile.open(`#/replay/${game.id}`, { viewport, slowdown });
      await showEveryEvent(page);
      const time = percentile(await seekTimes(page), 0.95);
      report(`Seek in 10,000 events, p95 of ${SEEKS}, ${name}`, time, 'ms');
      await page.close();
    }
  });
}
