import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { unreviewedResults } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { careLinks, patients } from '@server/db/schema/patients';
import { visibleTo } from '@server/http/visible-to';

/**
 * For `labResults` joined to `careLinks`: what a practice would see by opening each
 * chart. An archived chart and a read-only copy are included, since a result matters no less for that.
 */
export function inReachOf(practiceId: string | SQLWrapper): SQL | undefined {
  return and(
    eq(careLinks.practiceId, practiceId),
    eq(careLinks.status, 'active'),
    visibleTo({ practiceId }, 'labs', labResults),
  );
}

export const ofResult = eq(patients.id, labResults.patientId);
export const linkOfResult = eq(careLinks.patientId, labResults.patientId);

export const linkOfQueued = and(
  eq(careLinks.practiceId, unreviewedResults.practiceId),
  eq(careLinks.patientId, unreviewedResults.patientId),
);
// `is true` keeps it a check, so that a link is looked up once for a patient and not for each result.
export const resultOfQueued = and(
  eq(labResults.id, unreviewedResults.resultId),
  sql`(${linkOfResult}) is true`,
);
