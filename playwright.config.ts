import { defineConfig } from '@playwright/test';

// The browser is found in test/support/browser/app.ts, so that tools can read this file on a machine without one.
export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // One more than a small machine has cores, as a test often waits on the page.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    actionTimeout: 20_000,
    // Storing the app and drawing motion without a GPU cost more than most tests do. Those about either turn it on.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  },
});
