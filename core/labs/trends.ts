import { markerKey } from './marker';

type Measured = Parameters<typeof markerKey>[0];

function nameAndUnit(result: Measured): string {
  return markerKey({ ...result, loinc: null, specimen: null });
}

/**
 * Sorts results into trends, each in the order given. A result with a name and nothing else, as
 * typed by hand, joins a more exactly described trend only when there is just one that it can mean.
 */
export function groupIntoTrends<Result extends Measured>(results: readonly Result[]): Result[][] {
  const candidates = new Map<string, Set<string>>();
  for (const result of results) {
    const [loose, exact] = [nameAndUnit(result), markerKey(result)];
    if (loose !== exact)
      candidates.set(loose, (candidates.get(loose) ?? new Set<string>()).add(exact));
  }

  const trends = new Map<string, Result[]>();
  for (const result of results) {
    const own = markerKey(result);
    const [sole, another] = candidates.get(own) ?? [];
    const key = sole !== undefined && another === undefined ? sole : own;
    const trend = trends.get(key) ?? [];
    trend.push(result);
    trends.set(key, trend);
  }
  return [...trends.values()];
}
