import type { Browser, Page } from '@playwright/test';
import * as z from 'zod';

const trace = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      pid: z.number(),
      tid: z.number(),
      dur: z.number().optional(),
      tdur: z.number().optional(),
    }),
  ),
});

const MARK = 'benchmark';

export interface LongestTask {
  value: number;
  unit: 'ms';
  detail: string;
}

/** The longest task on the page's main thread while `act` runs, by the clock, from Chromium's trace. */
export async function longestTask(
  browser: Browser,
  page: Page,
  act: () => Promise<void>,
): Promise<LongestTask> {
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await page.evaluate((name) => void performance.mark(name), MARK);
  await act();
  const { traceEvents } = trace.parse(JSON.parse((await browser.stopTracing()).toString()));

  const main = traceEvents.find(({ name }) => name === MARK);
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page');
  const longest = (clock: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return {
    value: longest('dur'),
    unit: 'ms',
    // Far below the figure, this shows that the machine was busy with something else.
    detail: `of ${tasks.length} tasks; at most ${longest('tdur').toFixed(1)} ms on the processor`,
  };
}
