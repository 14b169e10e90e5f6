import { defineConfig } from 'vitest/config';

// Each test installs the build tools and builds the app, so these stay out of `npm test`.
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], testTimeout: 600_000, hookTimeout: 120_000 },
});
