import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    projects: [{ extends: true, test: { name: 'core', include: ['tests/core/**/*.test.ts'] } }],
  },
});
