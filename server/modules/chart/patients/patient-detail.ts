import { and, eq, sql } from 'drizzle-orm';
import type { PatientDetail } from '@core/chart/patients/contract';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { careLinks, invitations, patients } from '@server/db/schema/patients';
import type { Pair, RecordScope } from '@server/http/scope';
import { readUnconfirmed } from '@server/modules/chart/invitations/unconfirmed-addresses';
import { readWaiting } from '@server/modules/chart/invitations/waiting-invitations';
import { readEarlierCopies } from '@server/modules/chart/sharing/earlier-copies';
import { readAllergyStatus } from '@server/modules/record/allergies/read-allergies';
import { summaryColumns, toSummary } from './summary';

/** Rare, so asking here spares most charts two further statements. */
const hasUndecidedInvitation = sql<boolean>`exists (
  select from ${invitations} undecided
  where (undecided.is_unconfirmed or undecided.status in ('held', 'asked'))
    and undecided.patient_id = any(array(select id from ${patients} joined where joined.joined_to = ${patients.id}) || ${patients.id}))`;

const selectDetail = prepared((db, { patientId, practiceId, now }: Given<Pair & { now: Date }>) =>
  db
    .select({
      ...summaryColumns(db, now),
      hasUndecidedInvitation,
      copyOf: patients.copyOf,
      joinedTo: patients.joinedTo,
      deletedAt: patients.deletedAt,
      invitation: {
        email: invitations.email,
        sentAt: invitations.sentAt,
        expiresAt: invitations.expiresAt,
      },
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

export async function readPatientDetail(
  db: Database,
  scope: RecordScope,
  now: Date,
): Promise<PatientDetail> {
  const { patientId, practiceId } = scope;
  const row = only(await selectDetail(db, { patientId, practiceId, now }));
  const allergies = await readAllergyStatus(db, scope);
  const { copyOf, joinedTo, deletedAt } = row;
  // A child's own invitation is no business of a guardian's, and one that waits can name another person.
  const isStaff = practiceId !== null;
  const invitation = isStaff ? row.invitation : null;
  const copies = await readEarlierCopies(db, scope, { id: patientId, copyOf, joinedTo });
  const closedAt = deletedAt?.toISOString() ?? null;
  const mayBeInvited = row.status === 'no-login' || row.status === 'invited';
  return {
    ...toSummary(row),
    deletedAt: copyOf ? null : closedAt,
    sharingEndedAt: copyOf ? closedAt : null,
    earlierCopies: copies,
    replacedBy: joinedTo,
    invitation: invitation && {
      email: invitation.email,
      sentAt: invitation.sentAt.toISOString(),
      expiresAt: invitation.expiresAt.toISOString(),
    },
    ...(isStaff &&
      row.hasUndecidedInvitation && {
        ...(mayBeInvited && (await readWaiting(db, patientId))),
        unconfirmedInvitation: await readUnconfirmed(db, scope, now),
      }),
    allergies,
  };
}
