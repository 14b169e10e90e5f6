import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browsers.ts';

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    actionTimeout: 20_000,
  },
});
