import { and, eq, exists, gt, isNull, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { PatientStatus } from '@core/chart/patients/chart';
import type { PatientSummary } from '@core/chart/patients/contract';
import type { Part, SectionKey } from '@core/contract/parts';
import { WITHHELD_DETAILS } from '@core/people/demographics';
import type { Database } from '@server/db/database';
import { sections } from '@server/db/schema/intake';
import { careLinks, invitations, patientAccounts, patients } from '@server/db/schema/patients';
import { isShared, isWithheld } from '@server/http/visible-to';
import { sectionsAskedBy } from '@server/modules/practice/panel/asked-sections';
import { demographicsOf } from '@server/modules/practice/panel/patient-row';
import type { PatientRow } from '@server/modules/record/ownership/change-record';

/** For a query that joins the practice's care link. */
export function statusOf(db: Database, now: Date | Placeholder): SQL<PatientStatus> {
  // Not `exists`, for which PostgreSQL may read every login to serve one page.
  const login = db
    .select({ found: sql`true` })
    .from(patientAccounts)
    .where(eq(patientAccounts.patientId, patients.id))
    .limit(1);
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
    when ${login} then 'active'
    when ${exists(invitation)} then 'invited'
    else 'no-login'
  end`;
}

const SHOWN = {
  id: patients.id,
  firstName: patients.firstName,
  middleName: patients.middleName,
  lastName: patients.lastName,
  birthDate: patients.birthDate,
  gender: patients.gender,
  genderOther: patients.genderOther,
  sex: patients.sex,
  email: patients.email,
  phone: patients.phone,
  preferredName: patients.preferredName,
  pronouns: patients.pronouns,
};

type SummaryColumns = {
  patient: typeof SHOWN;
  status: SQL<PatientStatus>;
  sectionsCompleted: SQL<number>;
  asked: SQL<SectionKey[]>;
  addedAt: SQL<Date>;
  withheld: typeof careLinks.withheld;
  tags: typeof careLinks.tags;
};

/** For `patients` joined to the practice's care link. The patient has no link to join. */
export function summaryColumns(db: Database, now: Date | Placeholder): SummaryColumns {
  const asked = sectionsAskedBy(careLinks.practiceId);
  const isCounted = and(
    or(isNull(careLinks.id), isShared(sections.key)),
    sql`${sections.key} = any(${asked})`,
  );
  return {
    patient: SHOWN,
    status: statusOf(db, now),
    sectionsCompleted: db.$count(sections, and(eq(sections.patientId, patients.id), isCounted)),
    asked,
    addedAt: sql`coalesce(${careLinks.since}, ${patients.createdAt})`.mapWith(careLinks.since),
    withheld: careLinks.withheld,
    tags: careLinks.tags,
  };
}

interface SummaryRow {
  patient: Pick<PatientRow, keyof typeof SHOWN>;
  status: PatientStatus;
  sectionsCompleted: number;
  asked: SectionKey[];
  addedAt: Date;
  withheld: Part[] | null;
  tags: string[] | null;
}

/** Name, birth date and gender identify a chart, so they cannot be withheld. The rest can. */
export function toSummary({
  patient,
  status,
  sectionsCompleted,
  asked,
  addedAt,
  withheld,
  tags,
}: SummaryRow): PatientSummary {
  return {
    ...demographicsOf(patient),
    ...(withheld && isWithheld({ withheld }, 'general-information') && WITHHELD_DETAILS),
    withheld: withheld ?? [],
    tags: tags ?? [],
    patientId: patient.id,
    status,
    sectionsCompleted,
    sectionsAsked: asked.filter((key) => !withheld?.includes(key)).length,
    addedAt: addedAt.toISOString(),
  };
}
