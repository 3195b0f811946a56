import { and, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import { labReviews } from '../../db/schema/lab-reviews';
import { labResults } from '../../db/schema/labs';
import { auditEntries } from '../../db/schema/operations';
import { careLinks, patients } from '../../db/schema/patients';
import type { Call } from '../../http/route';
import type { StaffScope } from '../../http/scope';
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

/** Whether a review still answers for its result. */
export const isStanding = sql<boolean>`(
  ${labReviews.resultVersion} = ${labResults.version}
  and ${labReviews.reopenedAt} is null
  and ${labResults.retiredAt} is null
)`;

/** The gate logs a practice-wide call once. Each patient whose results it showed gets an entry too. */
export async function auditShown(
  { db, scope, now, address }: Pick<Call, 'db' | 'now' | 'address'> & { scope: StaffScope },
  action: string,
  shown: readonly { patientId: string }[],
): Promise<void> {
  const { accountId, sessionId } = scope.caller;
  const entry = { at: now, action, accountId, sessionId, practiceId: scope.practiceId, address };
  const entries = [...new Set(shown.map(({ patientId }) => patientId))].map((patientId) => ({
    ...entry,
    patientId,
    part: 'labs',
    outcome: 'allowed' as const,
  }));
  if (entries.length > 0) await db.insert(auditEntries).values(entries);
}
