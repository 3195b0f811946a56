import { and, eq, exists, gt, sql, type SQL } from 'drizzle-orm';
import type { PatientSummary } from '@core/contract/patients';
import type { PatientStatus } from '@core/patients/chart';
import type { Database } from '../../db/database';
import { careLinks, invitations, patientAccounts, patients } from '../../db/schema/patients';
import { sections } from '../../db/schema/sections';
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
    when ${patients.deletedAt} is not null then 'deleted'
    when ${exists(login)} then 'active'
    when ${exists(invitation)} then 'invited'
    else 'no-login'
  end`;
}

export function sectionsCompletedOf(db: Database): SQL<number> {
  return db.$count(sections, eq(sections.patientId, patients.id));
}

interface SummaryRow {
  patient: PatientRow;
  status: PatientStatus;
  sectionsCompleted: number;
  addedAt: Date | null;
}

export function toSummary({
  patient,
  status,
  sectionsCompleted,
  addedAt,
}: SummaryRow): PatientSummary {
  return {
    ...demographicsOf(patient),
    patientId: patient.id,
    status,
    sectionsCompleted,
    addedAt: (addedAt ?? patient.createdAt).toISOString(),
  };
}
