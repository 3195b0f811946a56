import { markerKey } from './marker';
import type { WrittenResult } from './result';

// A result with no status is taken as final: most tables and reports give none.
const RANKS = { preliminary: 0, final: 1, corrected: 2 };

// More results than this of one test on one day are a series, and none is a version of another.
const MOST_VERSIONS = 20;

function rankOf({ status }: WrittenResult): number {
  return RANKS[status ?? 'final'];
}

function isSameTime(a: WrittenResult, b: WrittenResult): boolean {
  return (
    a.collectedAt === b.collectedAt ||
    Date.parse(a.collectedAt ?? '') === Date.parse(b.collectedAt ?? '')
  );
}

function isSameSample(a: WrittenResult, b: WrittenResult): boolean {
  if (a.accession && b.accession) return a.accession === b.accession;
  return a.collectedAt === null || b.collectedAt === null || isSameTime(a, b);
}

/** Of several results of one test on one day, only an exact time says which is meant. */
function soleMatch<Stored extends WrittenResult>(
  result: WrittenResult,
  candidates: Stored[],
): Stored | undefined {
  const sameSample = candidates.filter((other) => isSameSample(result, other));
  const [match, another] =
    sameSample.length > 1 ? sameSample.filter((other) => isSameTime(result, other)) : sameSample;
  return another ? undefined : match;
}

function byTestAndDay<Result extends WrittenResult>(
  results: readonly Result[],
): (result: WrittenResult) => Result[] {
  const keyOf = (result: WrittenResult): string => `${result.date} ${markerKey(result)}`;
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const group = groups.get(keyOf(result)) ?? [];
    group.push(result);
    groups.set(keyOf(result), group);
  }
  return (result) =>
    [groups.get(keyOf(result)) ?? []].find(({ length }) => length <= MOST_VERSIONS) ?? [];
}

/** Leaves out each result of which a later version is known: a preliminary one after its final. */
export function withoutOutdated(
  incoming: readonly WrittenResult[],
  stored: readonly WrittenResult[],
): WrittenResult[] {
  const [alike, alikeIncoming] = [byTestAndDay([...stored, ...incoming]), byTestAndDay(incoming)];
  return incoming.filter((result) => {
    // A second reading on the same sample, as in a tolerance test, is not an earlier version.
    const siblings = alikeIncoming(result).filter((other) => rankOf(other) === rankOf(result));
    const later = alike(result).filter((other) => rankOf(other) > rankOf(result));
    return !later.some((other) => soleMatch(other, siblings) === result);
  });
}

/** The stored result that each incoming one is a later version of. Where that is in doubt, both stay. */
export function findReplaced<Stored extends WrittenResult>(
  incoming: readonly WrittenResult[],
  stored: readonly Stored[],
): Map<WrittenResult, Stored> {
  const alike = byTestAndDay(stored);
  const replaced = new Map<WrittenResult, Stored>();
  const taken = new Set<Stored>();
  for (const result of incoming) {
    // A second correction replaces the first.
    const earlier = alike(result).filter(
      (other) =>
        !taken.has(other) && (rankOf(other) < rankOf(result) || result.status === 'corrected'),
    );
    const match = soleMatch(result, earlier);
    if (!match) continue;
    replaced.set(result, match);
    taken.add(match);
  }
  return replaced;
}
