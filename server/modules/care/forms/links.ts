import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { formLinks } from '@server/db/schema/forms';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { Refusal } from '@server/http/refusal';
import { hashToken, newInvitationToken } from '@server/modules/account/sign-in/invitation-token';
import { addressesWithoutLogin } from './addresses';
import type { Asked, Filler } from './filler';

const HANDED_OVER_MS = 2 * 3_600_000;

interface Holder {
  /** The address that it is sent to. Such a link lasts as long as an invitation, and any other two hours. */
  email?: string;
  /** Links that are made with the same text, such as a booking's id, share their drafts. */
  holder?: string;
}

/** The path of a page at which the forms that a patient owes are filled in with no login. */
export async function createFormLink(
  db: Database,
  { practiceId, patientId, email, holder }: Asked & Holder,
  now: Date,
): Promise<string> {
  const { token, tokenHash, expiresAt } = newInvitationToken(now);
  await db.insert(formLinks).values({
    practiceId,
    patientId,
    tokenHash,
    email,
    holder: `link of ${holder ?? email ?? tokenHash}`,
    expiresAt: email ? expiresAt : new Date(now.getTime() + HANDED_OVER_MS),
    createdAt: now,
  });
  return `/fill/${token}`;
}

export interface LinkHolder extends Filler {
  givenName: string;
  practiceName: string;
}

export async function findLinkHolder(db: Database, token: string, now: Date): Promise<LinkHolder> {
  const { practiceId, patientId, holder } = formLinks;
  const [found] = await db
    .select({
      practiceId,
      patientId,
      holder,
      email: formLinks.email,
      givenName: patients.firstName,
      practiceName: practices.name,
    })
    .from(formLinks)
    .innerJoin(patients, eq(patients.id, patientId))
    .innerJoin(practices, eq(practices.id, practiceId))
    .innerJoin(
      careLinks,
      and(eq(careLinks.patientId, patientId), eq(careLinks.practiceId, practiceId)),
    )
    .where(
      and(
        eq(formLinks.tokenHash, hashToken(token)),
        gt(formLinks.expiresAt, now),
        eq(careLinks.status, 'active'),
        isNull(patients.deletedAt),
        isNull(practices.disabledAt),
      ),
    );
  if (
    !found ||
    (found.email && !(await addressesWithoutLogin(db, found, now)).includes(found.email))
  )
    throw new Refusal(
      'not-found',
      'This link no longer works. Log in, or ask the practice for a new one.',
    );
  return { ...found, accountId: null, name: null, as: 'link' };
}
