// The product on the large practice against itself on the usual one.
import type { Figure } from '../figure';
import { databaseOf } from './databases';
import { alternate, ask, type Target } from './load';
import { startProduct } from './practice';
import { dashboard, ROUTES, WHOLE_LISTS, type Work } from './work';

async function compare(pair: [Target, Target], name: string, work: Work): Promise<Figure> {
  const { first, second, ratio } = await alternate(pair, work, 'p95');
  const detail = `${first.toFixed(1)} against ${second.toFixed(1)} ms`;
  return { name: `${name}, p95`, value: ratio, unit: 'times the usual', detail };
}

/** What the one request a minute takes that finds the figures not yet counted. */
async function firstDashboard(target: Target, size: string): Promise<Figure> {
  const started = performance.now();
  await ask(target, dashboard(target.practice, 0));
  return {
    name: `The dashboard when it counts, ${size}`,
    value: performance.now() - started,
    unit: 'ms',
  };
}

export async function run(): Promise<Figure[]> {
  const [largeUrl, usualUrl] = [await databaseOf('large'), await databaseOf('usual')];
  const [large, usual] = [await startProduct(largeUrl), await startProduct(usualUrl)];
  try {
    const figures: Figure[] = [];
    for (const [name, work] of Object.entries(ROUTES))
      figures.push({ ...(await compare([large, usual], name, work)), atMost: 1.5 });
    figures.push(await firstDashboard(usual, 'usual'), await firstDashboard(large, 'large'));
    figures.push({
      ...(await compare([large, usual], 'The dashboard between counts', dashboard)),
      atMost: 1.5,
    });
    for (const [name, work] of Object.entries(WHOLE_LISTS))
      figures.push(await compare([large, usual], name, work));
    return figures;
  } finally {
    await large.server.dispose();
    await usual.server.dispose();
  }
}
