import { and, eq, isNotNull, isNull, lte, sql, type SQL } from 'drizzle-orm';
import type { Right } from '@core/contract/rights';
import type { Given } from '@server/db/prepared';
import { careLinks, patients } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';

// Conditions on `careLinks` joined to `patients`, which every part of the dashboard shares.

export const ofPatient = eq(patients.id, careLinks.patientId);

export const NAME = { firstName: patients.firstName, lastName: patients.lastName };

type AtPractice = Given<{ practiceId: string }>;

export function linkedTo({ practiceId }: AtPractice): SQL | undefined {
  return and(eq(careLinks.practiceId, practiceId), eq(careLinks.status, 'active'));
}

/** The patients whom the practice looks after now. */
export function inPanel(scope: AtPractice): SQL | undefined {
  return and(linkedTo(scope), isNull(careLinks.archivedAt), isNull(patients.deletedAt));
}

/** From the small index of closed records, which spares a count the look-up of every patient. */
export function isNotDeleted(by?: Date): SQL {
  const isDeleted = by ? lte(patients.deletedAt, by) : isNotNull(patients.deletedAt);
  return sql`${careLinks.patientId} not in (select ${patients.id} from ${patients} where ${isDeleted})`;
}

/** `inPanel`, for a count that joins no patients. */
export function linkInPanel(scope: AtPractice): SQL | undefined {
  return and(linkedTo(scope), isNull(careLinks.archivedAt), isNotDeleted());
}

export function may({ rights }: StaffScope, ...needed: Right[]): boolean {
  return needed.every((right) => rights.includes(right));
}

/** A chart is reached through its patient, so it takes both rights. */
export function mayOpenCharts(scope: StaffScope): boolean {
  return may(scope, 'view-patients', 'view-charts');
}
