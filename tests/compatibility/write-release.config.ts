import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { include: ['tests/compatibility/write-release.ts'], testTimeout: 180_000 },
});
