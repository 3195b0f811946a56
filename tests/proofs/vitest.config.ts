import { defineConfig } from 'vitest/config';

const QUICK = ['crashes', 'database-outage', 'two-servers', 'releases'];

// Apart from the main configuration, because `npm test` must need nothing but Node.
export default defineConfig(({ mode }) => ({
  resolve: { tsconfigPaths: true },
  test: {
    name: 'proofs',
    include: (mode === 'quick' ? QUICK : ['*']).map((name) => `tests/proofs/${name}.test.ts`),
    reporters: 'verbose',
    maxWorkers: '100%',
    // Generous, because they guard against a hang and must not measure the machine.
    testTimeout: mode === 'quick' ? 180_000 : 1_800_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000 } },
  },
}));
