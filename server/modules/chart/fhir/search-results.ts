import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { labResults } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import { baseUrlOf } from '@server/http/fhir';
import { OBSERVATION_CATEGORY } from '@server/modules/record/kind/fhir-elements';
import { LOINC, toObservation } from '@server/modules/record/labs/fhir';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { readResultsById } from '@server/modules/record/labs/read-results';
import { OBSERVATION_STATUS, sortKeyOf, type ObservationSource } from './observation-source';
import { inReach, linkOf, type Filters } from './search-call';
import {
  byDate,
  byId,
  byInstant,
  byPatient,
  byToken,
  conditionOf,
  isAlways,
} from './search-filters';
import { pagingOf } from './search-paging';
import { countMatches } from './search-total';

const CATEGORY = 'laboratory';

function filtersOf(db: Database, baseUrl: string): Filters<'Observation'> {
  const patient = byPatient(db, labResults.patientId, baseUrl);
  return {
    _id: byId(labResults.id),
    _lastUpdated: byInstant(labResults.updatedAt),
    patient,
    subject: patient,
    category: byToken(OBSERVATION_CATEGORY, isAlways(CATEGORY)),
    code: byToken(LOINC, (code) => eq(labResults.loinc, code), isNotNull(labResults.loinc)),
    date: byDate(labResults.date),
    status: byToken(OBSERVATION_STATUS, (code) =>
      eq(sql`coalesce(${labResults.status}, 'unknown')`, code),
    ),
  };
}

export const labObservations: ObservationSource = {
  category: CATEGORY,
  part: 'labs',
  omission:
    'A patient in this search withholds lab results. Only those that this practice added are included.',

  async find(call) {
    const { db, services, scope, query } = call;
    const { id, patientId, date, collectedAt, retiredAt } = labResults;
    const link = linkOf(scope, sql`${patientId}`);
    const where = and(
      inReach(scope, sql`${patientId}`),
      scope.practiceId ? isShownToPractice(scope.practiceId) : sql`${retiredAt} is null`,
      conditionOf(filtersOf(db, baseUrlOf(services)), query),
    );
    const { key, after, order, limit } = pagingOf(query, id, {
      key: sortKeyOf(date, collectedAt),
      lead: date,
    });
    return {
      matches: await db
        .select({ id, key, patientId, withheld: careLinks.withheld })
        .from(labResults)
        .leftJoin(careLinks, link)
        .where(and(where, after))
        .orderBy(...order)
        .limit(limit),
      total: await countMatches(
        call,
        db.select({ id }).from(labResults).leftJoin(careLinks, link).where(where),
      ),
    };
  },

  read: async (db, scope, ids) => (await readResultsById(db, scope, ids)).map(toObservation),
};
