import { and, eq, sql } from 'drizzle-orm';
import type { PatientDetail } from '@core/contract/patients';
import { allergyStatusOf, type AllergyStatus } from '@core/sections/medical-history';
import { only, type Database } from '../../db/database';
import { careLinks, invitations, patients } from '../../db/schema/patients';
import { lacksRight, type RecordScope } from '../../http/scope';
import { readSection } from '../sections/read-sections';
import { sectionsCompletedOf, statusOf, toSummary } from './summary';

async function readAllergies(db: Database, scope: RecordScope): Promise<AllergyStatus | null> {
  if (lacksRight(scope.caller, 'view-charts')) return null;
  const history = await readSection(db, scope, 'medical-history');
  return history.withheld ? { status: 'withheld' } : allergyStatusOf(history.answers);
}

export async function readPatientDetail(
  db: Database,
  scope: RecordScope,
  now: Date,
): Promise<PatientDetail> {
  const { patientId, practiceId } = scope;
  const row = only(
    await db
      .select({
        patient: patients,
        status: statusOf(db, now),
        sectionsCompleted: sectionsCompletedOf(db),
        addedAt: careLinks.since,
        invitation: invitations,
      })
      .from(patients)
      .leftJoin(
        careLinks,
        practiceId
          ? and(eq(careLinks.patientId, patients.id), eq(careLinks.practiceId, practiceId))
          : sql`false`,
      )
      .leftJoin(
        invitations,
        and(eq(invitations.patientId, patients.id), eq(invitations.status, 'open')),
      )
      .where(eq(patients.id, patientId)),
  );
  const { invitation } = row;
  return {
    ...toSummary(row),
    deletedAt: row.patient.deletedAt?.toISOString() ?? null,
    invitation: invitation && {
      email: invitation.email,
      sentAt: invitation.sentAt.toISOString(),
      expiresAt: invitation.expiresAt.toISOString(),
    },
    allergies: await readAllergies(db, scope),
  };
}
