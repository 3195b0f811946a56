import { defineConfig } from 'vitest/config';

// Generous, because they guard against a hang and must not measure the machine.
const patient = { testTimeout: 60_000, hookTimeout: 120_000 };

const sharing = { isolate: false, setupFiles: 'tests/support/fresh-modules.ts' };

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    // The default leaves a core idle, which on a machine of two is half of it.
    maxWorkers: '100%',
    // Transforming the server takes longer than most test files run, so the result is kept for the next run.
    experimental: { fsModuleCache: true },
    // A larger young generation, so that less time goes into collecting garbage.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32'],
    projects: [
      {
        extends: true,
        test: { name: 'core', include: ['tests/{core,compatibility}/**/*.test.ts'], ...sharing },
      },
      {
        extends: true,
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          ...sharing,
          ...patient,
        },
      },
      {
        extends: true,
        test: {
          name: 'cli',
          include: ['tests/cli/**/*.test.ts'],
          globalSetup: 'tests/support/build-server.ts',
          ...patient,
        },
      },
      {
        extends: true,
        test: {
          name: 'ui',
          include: ['tests/ui/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'tests/support/dom.ts',
          ...patient,
        },
      },
    ],
  },
});
