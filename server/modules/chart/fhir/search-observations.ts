import type { Observation } from '@medplum/fhirtypes';
import { and, eq, not, sql } from 'drizzle-orm';
import type { Search } from '@core/chart/fhir/search-parameters';
import type { Part } from '@core/contract/parts';
import { labResults } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import { baseUrlOf } from '@server/http/fhir';
import { isId } from '@server/http/target';
import { isShared, withholdsAny } from '@server/http/visible-to';
import { atPractice } from '@server/modules/chart/patients/patient-filter';
import type { Match, ObservationSource } from './observation-source';
import { inReach, linkOf, type Found, type SearchCall } from './search-call';
import { byPatient, conditionOf } from './search-filters';
import { pagingOf } from './search-paging';
import { labObservations } from './search-results';
import { vitalObservations } from './search-vitals';

const SOURCES = [labObservations, vitalObservations];

type Sourced = Omit<Match, 'key'> & { source: ObservationSource };

/** It depends on who is asked about and not on what would match, which would give that away. */
async function withholds({ db, services, scope, query }: SearchCall, part: Part): Promise<boolean> {
  if (scope.practiceId === null) return false;
  const patient = byPatient(db, careLinks.patientId, baseUrlOf(services));
  const asked = conditionOf({ patient, subject: patient }, query);
  return (
    (await db.$count(
      careLinks,
      and(atPractice(scope.practiceId), withholdsAny, not(isShared(part)), asked),
    )) > 0
  );
}

function asksFor({ category = [] }: Search, source: ObservationSource): boolean {
  return category.every((codes) => codes.includes(source.category) || /\|(?:,|$)/.test(codes));
}

async function readMatches(
  { db, scope }: SearchCall,
  matches: Sourced[],
): Promise<Pick<Found, 'resources' | 'shown' | 'part'>> {
  const { caller, practiceId } = scope;
  const read = new Map<Sourced, Observation | undefined>();
  for (const first of matches) {
    if (read.has(first)) continue;
    const { source, patientId, withheld } = first;
    const alike = matches.filter((each) => each.source === source && each.patientId === patientId);
    const record = { caller, practiceId, patientId, withheld: withheld ?? [] };
    const observations = await source.read(
      db,
      record,
      alike.map(({ id }) => id),
    );
    for (const match of alike)
      read.set(
        match,
        observations.find(({ id }) => id === match.id),
      );
  }
  const shown = matches.filter((match) => read.get(match));
  const [part = null, another] = new Set(shown.map(({ source }) => source.part));
  return {
    resources: shown.flatMap((match) => read.get(match) ?? []),
    shown,
    part: another ? null : part,
  };
}

export async function searchObservations(call: SearchCall): Promise<Found> {
  const found: (Match & Sourced)[] = [];
  const omissions: string[] = [];
  let total = 0;
  for (const source of SOURCES) {
    const some = await source.find(call);
    total += some.total;
    found.push(...some.matches.map((match) => ({ ...match, source })));
    if (asksFor(call.query, source) && (await withholds(call, source.part)))
      omissions.push(source.omission);
  }
  const { rows, next } = pagingOf(call.query, labResults.id).cut(found);
  return { ...(await readMatches(call, rows)), total, next, omissions };
}

/** Unlike a search, it also answers for a lab result's other copies. */
export async function findObservation(
  call: SearchCall,
  id: string,
): Promise<Pick<Found, 'resources' | 'shown' | 'part'>> {
  const { db, services, scope, query } = call;
  const patient = byPatient(db, labResults.patientId, baseUrlOf(services));
  const patientId = sql`${labResults.patientId}`;
  const [result] = isId(id)
    ? await db
        .select({
          id: labResults.id,
          patientId: labResults.patientId,
          withheld: careLinks.withheld,
        })
        .from(labResults)
        .leftJoin(careLinks, linkOf(scope, patientId))
        .where(
          and(eq(labResults.id, id), inReach(scope, patientId), conditionOf({ patient }, query)),
        )
    : [];
  return result
    ? readMatches(call, [{ ...result, source: labObservations }])
    : searchObservations({ ...call, query: { ...query, _id: [id] } });
}
