import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { chromiumOptions } from '../../support/chromium';
import { firefoxOptions, showFillsToReact } from '../../support/firefox';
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
  /** The faults that the test brings about on purpose. */
  provokes?: RegExp;
}

interface PerTest {
  /** A page in a browser of its own. A script error, a console error, the error screen or a request to another site fails the test. */
  visit: (server: Pick<ServerProcess, 'url'>, options?: Visit) => Promise<Page>;
}

// The browser's own line for a refusal or a lost connection. Statuses are judged where they arrive.
const NETWORK_LINE = /^Failed to load resource/;

/** Runs in each page. The screen may be gone again before any step looks. */
function reportErrorScreens() {
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node.textContent?.includes('could not be shown')))
      console.error(`The error screen was shown at ${location.pathname}`);
  }).observe(document, { childList: true, subtree: true });
}

export const test = base.extend<PerTest, PerWorker>({
  launchOptions: [
    ({ browserName }, provide) =>
      provide(browserName === 'firefox' ? firefoxOptions() : chromiumOptions()),
    { scope: 'worker' },
  ],

  demo: [
    // Playwright wants a pattern here, even from a fixture that needs no other.
    async ({ browserName: _browserName }, provide) => {
      const server = await startServer({ command: 'demo' });
      await provide(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async visit({ browser, browserName }, provide) {
    const faults: string[] = [];
    await provide(async (server, { alsoReaches, provokes, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        locale: 'en-US',
        timezoneId: 'America/Chicago',
        ...DESKTOP,
        ...options,
      });
      const report = (fault: string) => provokes?.test(fault) || faults.push(fault);
      await context.addInitScript(reportErrorScreens);
      if (browserName === 'firefox') await context.addInitScript(showFillsToReact);
      context.on('weberror', (event) => report(String(event.error())));
      context.on('console', (message) => {
        const text = message.text();
        const isError = message.type() === 'error' && !NETWORK_LINE.test(text);
        if (isError || text.includes('Content Security Policy')) report(text);
      });
      context.on('request', (request) => {
        if (![server.url, alsoReaches].includes(new URL(request.url()).origin))
          faults.push(`Requested ${request.url()}`);
      });
      context.on('response', (response) => {
        if (response.status() === 403 || response.status() >= 500)
          report(`${response.status()} from ${response.url()}`);
      });
      return context.newPage();
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
