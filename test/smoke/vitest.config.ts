import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/smoke/*.test.ts'],
    testTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 200 } },
  },
});
