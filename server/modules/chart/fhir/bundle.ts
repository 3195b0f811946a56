import type { Bundle, BundleEntry, Resource } from '@medplum/fhirtypes';
import type { Search } from '@core/chart/fhir/search-parameters';
import { writeFhirJson } from '@core/files/fhir-json';
import { baseUrlOf } from '@server/http/fhir';
import { derivedId, some } from '@server/modules/record/kind/fhir-elements';
import type { Services } from '@server/services/services';

interface Occasion {
  services: Services;
  now: Date;
}

function entryOf(services: Services, resource: Resource): BundleEntry {
  return { fullUrl: `${baseUrlOf(services)}/${resource.resourceType}/${resource.id}`, resource };
}

/** So that nobody takes "no allergies in this bundle" for "no allergies". */
function warningsOf(omissions: string[]): BundleEntry[] {
  if (omissions.length === 0) return [];
  const id = derivedId('omissions', ...omissions);
  const issue = omissions.map((text) => ({
    severity: 'warning' as const,
    code: 'suppressed' as const,
    details: { text },
  }));
  return [{ fullUrl: `urn:uuid:${id}`, resource: { resourceType: 'OperationOutcome', id, issue } }];
}

/** The bundle's text in pieces, with these resources before the entries that it has. */
async function* writeBundle(
  { entry: last = [], ...head }: Bundle,
  batches: AsyncIterable<Resource[]>,
  toEntry: (resource: Resource) => BundleEntry,
): AsyncGenerator<string> {
  yield writeFhirJson(head).slice(0, -1);
  // FHIR has no empty lists.
  let hasEntries = false;
  function write(entries: BundleEntry[]): string {
    if (entries.length === 0) return '';
    const opening = hasEntries ? ',' : ',"entry":[';
    hasEntries = true;
    return opening + writeFhirJson(entries).slice(1, -1);
  }
  for await (const batch of batches) yield write(batch.map(toEntry));
  yield write(last) + (hasEntries ? ']}' : '}');
}

export function writeCollection(
  { services, now }: Occasion,
  batches: AsyncIterable<Resource[]>,
  omissions: string[],
): AsyncGenerator<string> {
  const bundle: Bundle = {
    resourceType: 'Bundle',
    type: 'collection',
    timestamp: now.toISOString(),
    entry: warningsOf(omissions),
  };
  return writeBundle(bundle, batches, (resource) => entryOf(services, resource));
}

function matchOf(services: Services, resource: Resource): BundleEntry {
  return { ...entryOf(services, resource), search: { mode: 'match' } };
}

export interface Matches {
  resources: Resource[];
  /** Infinity if they were too many to count. */
  total: number;
  /** Where the next page starts. Null on the last. */
  next: string | null;
  omissions: string[];
}

export function toSearchSet(
  { services, now, query }: Occasion & { query: Search },
  path: string,
  { resources, total, next, omissions }: Matches,
): Bundle {
  function urlAt(cursor: string | undefined): string {
    const url = new URL(`${baseUrlOf(services)}/${path}`);
    for (const [name, values] of Object.entries({ ...query, _cursor: cursor ? [cursor] : [] }))
      for (const value of values ?? []) url.searchParams.append(name, value);
    return url.href;
  }

  return {
    resourceType: 'Bundle',
    type: 'searchset',
    timestamp: now.toISOString(),
    total: Number.isFinite(total) ? total : undefined,
    link: [
      { relation: 'self', url: urlAt(query._cursor?.[0]) },
      { relation: 'first', url: urlAt(undefined) },
      ...(next ? [{ relation: 'next', url: urlAt(next) }] : []),
    ],
    entry: some<BundleEntry>([
      ...resources.map((resource) => matchOf(services, resource)),
      ...warningsOf(omissions).map((entry) => ({ ...entry, search: { mode: 'outcome' as const } })),
    ]),
  };
}

/** As `toSearchSet`, for more matches than can be held. */
export function writeSearchSet(
  occasion: Occasion & { query: Search },
  path: string,
  batches: AsyncIterable<Resource[]>,
  matches: Omit<Matches, 'resources'>,
): AsyncGenerator<string> {
  const bundle = toSearchSet(occasion, path, { ...matches, resources: [] });
  return writeBundle(bundle, batches, (resource) => matchOf(occasion.services, resource));
}
