import { and, eq, isNotNull, ne, or } from 'drizzle-orm';
import type { InvitationOutcome } from '@core/chart/invitations/contract';
import { fullName } from '@core/people/name';
import { ADULT_AGE, birthdayAt } from '@core/people/proxy';
import { utcDateOf } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { careLinks, invitations, patientAccounts } from '@server/db/schema/patients';
import { memberships, practices } from '@server/db/schema/practices';
import { isOnRecord } from '@server/http/proxies';
import { conflict, invalid, Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { lacksRight, type ChartScope } from '@server/http/scope';
import { notifyStaff } from '@server/modules/account/notifications/notify';
import { takeAttempt } from '@server/modules/account/sessions/attempts';
import {
  INVITATION_DAYS,
  newInvitationToken,
} from '@server/modules/account/sign-in/invitation-token';
import { cancelInvitations } from '@server/modules/practice/panel/cancel-invitations';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { readLockedPatient, type PatientRow } from '@server/modules/record/ownership/change-record';
import { queueMail } from '@server/services/mail/outbox';
import { withSealedLink } from '@server/services/mail/sealed-link';
import { needsRelease } from './needs-release';

// Call these in a transaction.

type Addressed = Pick<typeof invitations.$inferSelect, 'practiceId' | 'email' | 'invitedBy'>;

async function assertInvitable(db: Database, patientId: string): Promise<void> {
  if (await db.$count(patientAccounts, eq(patientAccounts.patientId, patientId)))
    throw conflict('This patient already has a login.');
  const isArchived = and(eq(careLinks.patientId, patientId), isNotNull(careLinks.archivedAt));
  if (await db.$count(careLinks, isArchived))
    throw conflict('This patient is archived. Restore them before you invite them.');
}

/** A parent who accepted this invitation would become the child, and a sibling's would then try to join the two. */
async function assertOwnAddress(
  db: Database,
  patient: PatientRow,
  { practiceId, email }: Omit<Addressed, 'invitedBy'>,
  now: Date,
): Promise<void> {
  const isChild = utcDateOf(now) < birthdayAt(patient.birthDate, ADULT_AGE);
  const whose = isChild ? undefined : eq(proxies.patientId, patient.id);
  const isGuardians = and(
    eq(proxies.practiceId, practiceId),
    eq(proxies.email, email),
    isOnRecord,
    whose,
  );
  if (await db.$count(proxies, isGuardians))
    throw invalid({
      email: `This is a guardian’s address. ${patient.firstName} needs one of their own to log in. To let a parent in, add them as a guardian`,
    });
}

export async function countInvitationTo(db: Database, email: string, now: Date): Promise<void> {
  if (await takeAttempt(db, `invite:${email}`, now)) return;
  throw new Refusal(
    'too-many-requests',
    'This address has just been sent several invitations. Please try again later.',
  );
}

/** Replaces the chart's other invitations. The chart must be locked. */
export async function sendInvitation(
  { db, services }: Backend,
  patient: PatientRow,
  { practiceId, email, invitedBy, isUnconfirmed }: Addressed & { isUnconfirmed: boolean },
  now: Date,
): Promise<void> {
  await assertTakesOn(db, practiceId, 'patients', now);
  await assertOwnAddress(db, patient, { practiceId, email }, now);
  await countInvitationTo(db, email, now);
  await cancelInvitations(db, patient.id);

  const { token, ...stored } = newInvitationToken(now);
  await db.insert(invitations).values({
    ...stored,
    practiceId,
    patientId: patient.id,
    email,
    invitedBy,
    isUnconfirmed,
    status: 'open',
    sentAt: now,
  });
  const practice = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  const [sender] = await db
    .select({ id: memberships.id })
    .from(memberships)
    .where(and(eq(memberships.practiceId, practiceId), eq(memberships.accountId, invitedBy)));
  const mail = await withSealedLink(services.mailLinks, {
    to: email,
    subject: `${practice.name} invites you to Throughline`,
    paragraphs: [
      `Hello ${patient.firstName} ${patient.lastName},`,
      `${practice.name} invites you to keep your health record on Throughline and share it with them.`,
      `You will be asked for your date of birth. The link works once, for ${INVITATION_DAYS} days.`,
    ],
    link: { label: 'Accept the invitation', url: `${services.publicUrl}/invite/${token}` },
    ifGivenUp: sender && {
      contextId: sender.id,
      right: 'view-patients',
      text: `The invitation to ${fullName(patient)} could not be delivered. Check the email address.`,
      link: `/patients/${patient.id}`,
    },
  });
  await queueMail(db, mail, now);
}

async function holdInvitation(
  db: Database,
  patient: PatientRow,
  addressed: Addressed,
  now: Date,
): Promise<void> {
  const { practiceId, email, invitedBy } = addressed;
  await assertTakesOn(db, practiceId, 'patients', now);
  await assertOwnAddress(db, patient, addressed, now);
  // A link that this address already has goes on working meanwhile.
  const isReplaced = or(ne(invitations.status, 'open'), ne(invitations.email, email));
  await cancelInvitations(db, patient.id, isReplaced);

  const { tokenHash, expiresAt } = newInvitationToken(now);
  await db.insert(invitations).values({
    ...addressed,
    patientId: patient.id,
    tokenHash,
    expiresAt,
    status: 'held',
    sentAt: now,
  });
  await notifyStaff(
    db,
    { practiceId, exceptAccountId: invitedBy },
    {
      text: `An invitation for ${fullName(patient)} waits to be released`,
      link: `/patients/${patient.id}`,
      right: 'view-charts',
    },
    now,
  );
}

export async function invite(
  backend: Backend,
  scope: Omit<ChartScope, 'withheld'>,
  email: string,
  now: Date,
): Promise<InvitationOutcome> {
  const { db } = backend;
  const patient = await readLockedPatient(db, scope.patientId);
  await assertInvitable(db, patient.id);
  const addressed = { practiceId: scope.practiceId, email, invitedBy: scope.caller.accountId };
  if (await needsRelease(db, scope, email)) {
    await holdInvitation(db, patient, addressed, now);
    return 'held';
  }
  const isUnconfirmed = lacksRight(scope.caller, 'view-charts');
  await sendInvitation(backend, patient, { ...addressed, isUnconfirmed }, now);
  return 'sent';
}
