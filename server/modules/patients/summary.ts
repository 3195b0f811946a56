import { and, eq, exists, gt, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { PatientSummary } from '@core/contract/patients';
import type { PatientStatus } from '@core/patients/chart';
import type { Part } from '@core/record/parts';
import type { Database } from '../../db/database';
import { careLinks, invitations, patientAccounts, patients } from '../../db/schema/patients';
import { sections } from '../../db/schema/sections';
import { isShared } from '../dashboards/panel';
import type { PatientRow } from '../record/change-record';
import { demographicsOf } from './patient-row';

/** For a query that joins the practice's care link. */
export function statusOf(db: Database, now: Date): SQL<PatientStatus> {
  const login = db.select().from(patientAccounts).where(eq(patientAccounts.patientId, patients.id));
  const invitation = db
    .select()
    .from(invitations)
    .where(
      and(
        eq(invitations.patientId, patients.id),
        eq(invitations.status, 'open'),
        gt(invitations.expiresAt, now),
      ),
    );
  return sql<PatientStatus>`case
    when ${careLinks.archivedAt} is not null then 'archived'
    when ${patients.copyOf} is not null then 'ended'
    when ${patients.deletedAt} is not null then 'deleted'
    when ${exists(login)} then 'active'
    when ${exists(invitation)} then 'invited'
    else 'no-login'
  end`;
}

/** Likewise. The patient has no link to join, and so counts them all. */
export function sectionsCompletedOf(db: Database): SQL<number> {
  const isCounted = or(isNull(careLinks.id), isShared(sections.key));
  return db.$count(sections, and(eq(sections.patientId, patients.id), isCounted));
}

interface SummaryRow {
  patient: PatientRow;
  status: PatientStatus;
  sectionsCompleted: number;
  addedAt: Date | null;
  withheld: Part[] | null;
}

/** Name, birth date and gender identify a chart, so they cannot be withheld. Contact details can. */
export function toSummary({
  patient,
  status,
  sectionsCompleted,
  addedAt,
  withheld,
}: SummaryRow): PatientSummary {
  return {
    ...demographicsOf(patient),
    ...(withheld?.includes('general-information') && { email: null, phone: null }),
    withheld: withheld ?? [],
    patientId: patient.id,
    status,
    sectionsCompleted,
    addedAt: (addedAt ?? patient.createdAt).toISOString(),
  };
}
