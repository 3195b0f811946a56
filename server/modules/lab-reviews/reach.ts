import { and, eq, isNull, or, type SQL } from 'drizzle-orm';
import { labResults } from '../../db/schema/labs';
import { careLinks, patients } from '../../db/schema/patients';
import { isShared } from '../dashboards/panel';

/**
 * For `labResults` joined to `careLinks` and `patients`: what a practice would see by opening each
 * chart. An archived patient is included, since a critical result matters no less for that.
 */
export function inReachOf(practiceId: string): SQL | undefined {
  return and(
    eq(careLinks.practiceId, practiceId),
    eq(careLinks.status, 'active'),
    isNull(patients.deletedAt),
    or(isShared('labs'), eq(labResults.sourcePracticeId, practiceId)),
  );
}

export const ofResult = eq(patients.id, labResults.patientId);
export const ofPatient = eq(careLinks.patientId, patients.id);
