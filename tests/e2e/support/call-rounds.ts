import type { Page } from '@playwright/test';

// Sent on a timer, whatever screen is open.
const POLLS = /\/(unread-count|unread-threads|auth\/activity)$/;

/**
 * The paths of the API calls that `act` leads to, in rounds: a call that is sent after another has
 * been answered is in a later round than that one. No script can load meanwhile, so a screen that
 * waits for code never appears.
 */
export async function callRounds(page: Page, act: () => Promise<void>): Promise<string[][]> {
  await page.route('**/assets/*.js', () => undefined);
  const recorded = await page.evaluateHandle((polls) => {
    const [send, rounds] = [window.fetch, [] as string[][]];
    let answered = 0;
    window.fetch = async (address, init) => {
      const { pathname } = new URL(new Request(address).url);
      if (polls.test(pathname)) return send(address, init);
      const round = answered;
      (rounds[round] ??= []).push(pathname);
      const response = await send(address, init);
      answered = Math.max(answered, round + 1);
      return response;
    };
    return rounds;
  }, POLLS);
  await act();
  await page.unroute('**/assets/*.js');
  return recorded.jsonValue();
}
