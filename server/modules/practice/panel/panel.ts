import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { Right } from '@core/contract/rights';
import { careLinks, patients } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';

// Conditions on `careLinks` joined to `patients`, which every part of the dashboard shares.

export const ofPatient = eq(patients.id, careLinks.patientId);

export const NAME = { firstName: patients.firstName, lastName: patients.lastName };

export function linkedTo({ practiceId }: Pick<StaffScope, 'practiceId'>): SQL | undefined {
  return and(eq(careLinks.practiceId, practiceId), eq(careLinks.status, 'active'));
}

/** The patients whom the practice looks after now. */
export function inPanel(scope: StaffScope): SQL | undefined {
  return and(linkedTo(scope), isNull(careLinks.archivedAt), isNull(patients.deletedAt));
}

export function may({ rights }: StaffScope, ...needed: Right[]): boolean {
  return needed.every((right) => rights.includes(right));
}

/** A chart is reached through its patient, so it takes both rights. */
export function mayOpenCharts(scope: StaffScope): boolean {
  return may(scope, 'view-patients', 'view-charts');
}
