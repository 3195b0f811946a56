// The product on the large practice against itself on the usual one.
import { query } from '../../proofs/support/postgres';
import { percentile, type Figure } from '../figure';
import { databaseOf } from './databases';
import { alternate, ask, type Target } from './load';
import { startProduct } from './practice';
import { dashboard, DAY_ROUTES, ROUTES, WHOLE_LISTS } from './work';

const COUNTINGS = 41;

function figureOf(name: string, large: number, usual: number, value = large / usual): Figure {
  const detail = `${large.toFixed(1)} against ${usual.toFixed(1)} ms`;
  return { name: `${name}, p95`, value, unit: 'times the usual', atMost: 1.5, detail };
}

/** Counts are shared among staff with the same list of rights, so a shuffled list finds none. */
async function timeCounting(target: Target, databaseUrl: string): Promise<number> {
  await query(
    databaseUrl,
    'update roles set rights = array(select * from unnest(rights) order by random()) where is_owner',
  );
  const [asked, started] = [new Date(), performance.now()];
  const { countedAt } = await ask(target, dashboard(target.practice, 0));
  if (new Date(String(countedAt)) < asked) throw new Error('The dashboard reused its counts');
  return performance.now() - started;
}

export async function run(): Promise<Figure[]> {
  const [largeUrl, usualUrl] = [await databaseOf('large'), await databaseOf('usual')];
  const [large, usual] = [await startProduct(largeUrl), await startProduct(usualUrl)];
  try {
    const figures: Figure[] = [];
    const works = { ...ROUTES, ...DAY_ROUTES, ...WHOLE_LISTS };
    for (const [name, work] of Object.entries({
      ...works,
      'The dashboard between counts': dashboard,
    })) {
      const { first, second, ratio } = await alternate([large, usual], work, 'p95');
      figures.push(figureOf(name, first, second, ratio));
    }

    const [ofLarge, ofUsual]: [number[], number[]] = [[], []];
    while (ofLarge.length < COUNTINGS) {
      ofLarge.push(await timeCounting(large, largeUrl));
      ofUsual.push(await timeCounting(usual, usualUrl));
    }
    return [
      ...figures,
      figureOf(
        'The dashboard when it counts',
        percentile(ofLarge, 0.95),
        percentile(ofUsual, 0.95),
      ),
    ];
  } finally {
    await large.server.dispose();
    await usual.server.dispose();
  }
}
