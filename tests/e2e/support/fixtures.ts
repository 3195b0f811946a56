import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { chromiumOptions } from '../../support/chromium';
import { startServer, type ServerProcess } from '../../support/server-process';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

interface PerWorker {
  /** Shared by the tests of a worker, so each test must leave alone what another one reads. */
  demo: ServerProcess;
}

interface Visit extends BrowserContextOptions {
  /** The origin of a stand-in for an outside service. */
  alsoReaches?: string;
}

interface PerTest {
  /** A page in a browser of its own. A script error or a request to another site fails the test. */
  visit: (server: ServerProcess, options?: Visit) => Promise<Page>;
}

export const test = base.extend<PerTest, PerWorker>({
  launchOptions: [chromiumOptions(), { scope: 'worker' }],

  demo: [
    // Playwright wants a pattern here, even from a fixture that needs no other.
    async ({ browserName: _browserName }, provide) => {
      const server = await startServer({ command: 'demo' });
      await provide(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async visit({ browser }, provide) {
    const faults: string[] = [];
    await provide(async (server, { alsoReaches, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        locale: 'en-US',
        timezoneId: 'America/Chicago',
        ...DESKTOP,
        ...options,
      });
      context.on('weberror', (event) => faults.push(String(event.error())));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (![server.url, alsoReaches].includes(new URL(request.url()).origin))
          faults.push(`Requested ${request.url()}`);
      });
      context.on('response', (response) => {
        if (response.status() === 403 || response.status() >= 500)
          faults.push(`${response.status()} from ${response.url()}`);
      });
      return context.newPage();
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
