import { markerKey } from './marker';
import type { WrittenResult } from './result';

function fingerprint(result: WrittenResult): string {
  const { date, value, referenceRange, labFlag, collectedAt } = result;
  return JSON.stringify([
    markerKey(result),
    date,
    value,
    referenceRange,
    labFlag,
    collectedAt && Date.parse(collectedAt),
    // A final result is news even when its value is the preliminary one's.
    result.status === 'preliminary',
  ]);
}

/** Counts copies: two equal readings in one file are two results, and stay two when it is imported again. */
export function withoutRepeats(
  incoming: readonly WrittenResult[],
  stored: readonly WrittenResult[],
): WrittenResult[] {
  const copies = new Map<string, number>();
  for (const key of stored.map(fingerprint)) copies.set(key, (copies.get(key) ?? 0) + 1);
  return incoming.filter((result) => {
    const key = fingerprint(result);
    const left = copies.get(key) ?? 0;
    copies.set(key, left - 1);
    return left <= 0;
  });
}
