// Which drug or test a wording means is worked out by the catalogues and never stored. A practice repeats
// few wordings many times, so each is looked up once.
import { LRUCache } from 'lru-cache';
import type { Amount } from '@core/chart/cohorts/roster/profile';
import { readName, type Product } from '@core/record/drugs/read-name';
import {
  identifyMarker,
  nearestMarker,
  type Described,
} from '@core/record/labs/catalogue/identify';
import { unitOf } from '@core/record/labs/trace';

const REMEMBERED = 20_000;

const products = new LRUCache<string, Product>({
  max: REMEMBERED,
  memoMethod: (name) => readName(name),
});

export function productNamed(name: string): Product {
  return products.memo(name);
}

interface Test extends Pick<Amount, 'unit'> {
  marker: string | null;
}

type Written = Described & { value: string };

function identify(written: Written): Test {
  const test = { ...written, unit: unitOf(written) };
  const known = identifyMarker(test);
  return {
    marker: (known ?? nearestMarker(test))?.key ?? null,
    unit: known ? test.unit : undefined,
  };
}

const tests = new LRUCache<string, Test, Written>({
  max: REMEMBERED,
  memoMethod: (_key, _stale, { context }) => identify(context),
});

/** `key` is the result's `testKeyOf`. */
export function testOf(key: string, written: Written): Test {
  return tests.memo(key, { context: written });
}
