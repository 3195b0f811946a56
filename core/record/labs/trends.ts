import { identifyMarker, nearestMarker, type Described } from './catalogue/identify';
import type { Marker } from './catalogue/markers';
import { hasRangeOfAnother } from './catalogue/namesakes';
import { markerKey } from './marker';
import type { Panel } from './panels';
import { unitOf } from './trace';

export type Measured = Described & { value: string };

/** Results that may share a line. */
export interface Trend<Result> {
  /** Null for a test or a unit that the catalogue does not know. All results then have one unit. */
  marker: Marker | null;
  name: string;
  panel: Panel;
  results: Result[];
}

interface Place {
  key: string;
  marker: Marker | null;
}

function describe(result: Measured): Described {
  const { name, loinc, specimen, referenceRange } = result;
  return { name, loinc, specimen, referenceRange, unit: unitOf(result) };
}

function nameAndUnit(test: Described): string {
  return markerKey({ ...test, loinc: null, specimen: null });
}

function isBare({ loinc, specimen }: Described): boolean {
  return !loinc && !specimen;
}

function ownPlace(test: Described): Place {
  const marker = identifyMarker(test);
  return { key: marker?.key ?? markerKey(test), marker };
}

/** A name and nothing else, as typed by hand, joins a trend only if there is just one that it can mean. */
function placeOf(test: Described, namesakes: Place[]): Place {
  const own = ownPlace(test);
  if (!isBare(test)) return own;
  const [first, ...others] = own.marker
    ? [own, ...namesakes]
    : namesakes.filter(({ marker }) => !marker || !hasRangeOfAnother(marker, test));
  return first && others.every(({ key }) => key === first.key)
    ? first
    : { key: markerKey(test), marker: null };
}

/** Sorts results into trends, each in the order given, which should be oldest first. */
export function groupIntoTrends<Result extends Measured>(
  results: readonly Result[],
): Trend<Result>[] {
  // Thousands of results are of a few dozen tests, and each test is looked up once.
  const tests = new Map<string, Described>();
  const keyed = results.map((result) => {
    const test = describe(result);
    const key = Object.values(test).join('\0');
    tests.set(key, test);
    return { result, test, key };
  });

  const namesakes = new Map<string, Place[]>();
  for (const test of [...tests.values()].filter((each) => !isBare(each)))
    namesakes.set(nameAndUnit(test), [...(namesakes.get(nameAndUnit(test)) ?? []), ownPlace(test)]);

  const places = new Map<string, Place>();
  const trends = new Map<string, Trend<Result>>();
  for (const { result, test, key } of keyed) {
    const place = places.get(key) ?? placeOf(test, namesakes.get(nameAndUnit(test)) ?? []);
    places.set(key, place);
    const { marker } = place;
    const trend = trends.get(place.key) ?? {
      marker,
      name: '',
      panel: (marker ?? nearestMarker(test))?.panel ?? 'other',
      results: [],
    };
    trend.name = marker?.name ?? result.name;
    trend.results.push(result);
    trends.set(place.key, trend);
  }
  return [...trends.values()];
}
