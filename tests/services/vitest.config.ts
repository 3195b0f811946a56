import { defineConfig } from 'vitest/config';

// Apart from the main configuration, because `npm test` must need nothing but Node.
export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    name: 'services',
    include: ['tests/services/**/*.test.ts'],
    maxWorkers: '100%',
    // Generous, because they guard against a hang and must not measure the machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
