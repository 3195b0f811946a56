import { and, eq } from 'drizzle-orm';
import { only, type Database } from '../../db/database';
import { invitations, patientAccounts } from '../../db/schema/patients';
import { practices } from '../../db/schema/practices';
import { conflict, Refusal } from '../../http/refusal';
import type { Backend } from '../../http/route';
import type { ChartScope } from '../../http/scope';
import { queueMail } from '../../services/mail/outbox';
import { withSealedLink } from '../../services/mail/sealed-link';
import { takeAttempt } from '../accounts/attempts';
import { assertTakesOn } from '../billing/standing';
import { readLockedPatient } from '../record/change-record';
import { INVITATION_DAYS, newInvitationToken } from './invitation-token';

export async function revokeInvitation(db: Database, patientId: string): Promise<void> {
  await db
    .update(invitations)
    .set({ status: 'revoked' })
    .where(and(eq(invitations.patientId, patientId), eq(invitations.status, 'open')));
}

/** Call this in a transaction. */
export async function sendInvitation(
  { db, services }: Backend,
  { caller, practiceId, patientId }: Omit<ChartScope, 'withheld'>,
  email: string,
  now: Date,
): Promise<void> {
  const patient = await readLockedPatient(db, patientId);
  if (await db.$count(patientAccounts, eq(patientAccounts.patientId, patientId)))
    throw conflict('This patient already has a login.');
  await assertTakesOn(db, practiceId, 'patients', now);
  if (!(await takeAttempt(db, `invite:${email}`, now))) {
    throw new Refusal(
      'too-many-requests',
      'This address has just been sent several invitations. Please try again later.',
    );
  }
  await revokeInvitation(db, patientId);

  const { token, ...stored } = newInvitationToken(now);
  await db.insert(invitations).values({
    ...stored,
    practiceId,
    patientId,
    email,
    invitedBy: caller.accountId,
    status: 'open',
    sentAt: now,
  });
  const practice = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  const mail = await withSealedLink(services.mailLinks, {
    to: email,
    subject: `${practice.name} invites you to Throughline`,
    paragraphs: [
      `Hello ${patient.firstName} ${patient.lastName},`,
      `${practice.name} invites you to keep your health record on Throughline and share it with them.`,
      `You will be asked for your date of birth. The link works once, for ${INVITATION_DAYS} days.`,
    ],
    link: { label: 'Accept the invitation', url: `${services.publicUrl}/invite/${token}` },
  });
  await queueMail(db, mail, now);
}
