import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous, because they guard against a hang and must not measure the machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // This channel drives an ordinary Firefox, over WebDriver BiDi.
    ...(process.env.FIREFOX_PATH && { browserName: 'firefox', channel: 'moz-firefox' }),
  },
});
