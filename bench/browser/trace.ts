import type { Browser, Page } from '@playwright/test';

export interface TraceEvent<Args> {
  readonly name: string;
  readonly args: Args;
}

/** What the browser itself records in one category while `work` runs. */
export async function traced<Args>(
  page: Page,
  category: string,
  work: () => Promise<unknown>,
): Promise<TraceEvent<Args>[]> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: [category] });
  await work();
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}
