import { and, eq, isNull, ne, or, type SQL } from 'drizzle-orm';
import { fullName } from '@core/people/name';
import { ADULT_AGE, birthdayAt } from '@core/people/proxy';
import { MOST_PROXIES } from '@core/record/family/family';
import { formatDate } from '@core/time/format';
import { only, type Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { invitations, patientAccounts } from '@server/db/schema/patients';
import { findProxies, type ProxyStanding } from '@server/http/proxies';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { lacksRight, type Caller, type ChartScope, type RecordScope } from '@server/http/scope';
import { notifyStaff } from '@server/modules/account/notifications/notify';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import {
  INVITATION_DAYS,
  newInvitationToken,
} from '@server/modules/account/sign-in/invitation-token';
import { needsRelease } from '@server/modules/chart/invitations/needs-release';
import { countInvitationTo } from '@server/modules/chart/invitations/send-invitation';
import { cancelInvitations } from '@server/modules/practice/panel/cancel-invitations';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { guardiansAt } from '@server/modules/record/family/end-access';
import { nameGuardian, type NamedPerson } from '@server/modules/record/family/name-guardian';
import { readLockedPatient } from '@server/modules/record/ownership/change-record';
import { queueMail } from '@server/services/mail/outbox';
import { withSealedLink } from '@server/services/mail/sealed-link';

// The record must be locked for all of these.

const isStanding = ne(proxies.status, 'ended');

export async function findProxy(
  db: Database,
  among: SQL | undefined,
  id: string,
  now: Date,
): Promise<ProxyStanding> {
  const [found] = await findProxies(db, and(among, eq(proxies.id, id), isStanding), now);
  if (!found) throw notFound();
  return found;
}

export function carersOf(patientId: string): SQL | undefined {
  return and(eq(proxies.patientId, patientId), isNull(proxies.practiceId));
}

async function assertCanAdd(
  db: Database,
  patientId: string,
  peers: SQL | undefined,
  email: string,
): Promise<void> {
  const own = db
    .select()
    .from(patientAccounts)
    .innerJoin(accounts, eq(accounts.id, patientAccounts.accountId))
    .where(and(eq(patientAccounts.patientId, patientId), eq(accounts.email, email)));
  if ((await own).length > 0)
    throw invalid({ email: 'The patient logs in with this address. Enter the other person’s own' });
  if ((await db.$count(proxies, and(peers, isStanding, ne(proxies.email, email)))) >= MOST_PROXIES)
    throw conflict(`A record can have ${MOST_PROXIES} of these. Remove one first.`);
}

async function sendInvitation(
  { db, services }: Backend,
  { proxy, patient, email, practiceName }: ProxyStanding,
  caller: Caller,
  now: Date,
): Promise<void> {
  await countInvitationTo(db, email, now);
  const { token, ...stored } = newInvitationToken(now);
  await db
    .update(proxies)
    .set({
      ...stored,
      email,
      grantedBy: caller.displayName,
      isUnconfirmed: lacksRight(caller, 'view-charts'),
      status: 'invited',
      isForewarned: false,
      since: now,
    })
    .where(eq(proxies.id, proxy.id));
  const { firstName } = patient;
  const offer = practiceName
    ? `${practiceName} invites you to act for ${firstName} on Throughline`
    : `${fullName(patient)} invites you to be their carer on Throughline`;
  const mail = await withSealedLink(services.mailLinks, {
    to: email,
    subject: offer,
    paragraphs: [
      `Hello ${proxy.name},`,
      `${offer}. With a login of your own, you can then see ${firstName}’s health record, book visits and write to the practice.`,
      `You will be asked for ${firstName}’s date of birth. The link works once, for ${INVITATION_DAYS} days.`,
    ],
    link: { label: 'Accept the invitation', url: `${services.publicUrl}/invite/${token}` },
  });
  await queueMail(db, mail, now);
}

function assertChild({ patient, term, isOutgrown }: ProxyStanding): void {
  if (term && isOutgrown)
    throw conflict(
      `Guardians’ access for ${patient.firstName} ended on ${formatDate(term.endsOn)}. With a login of their own, an adult can invite a carer.`,
    );
}

export async function addGuardian(
  db: Database,
  scope: ChartScope,
  person: NamedPerson,
  now: Date,
): Promise<ProxyStanding> {
  await assertCanAdd(db, scope.patientId, guardiansAt(scope), person.email);
  const { id } = await nameGuardian(db, scope, person, now);
  const guardian = await findProxy(db, undefined, id, now);
  assertChild(guardian);
  return guardian;
}

async function holdInvitation(
  db: Database,
  { caller, practiceId }: ChartScope,
  { proxy, patient }: ProxyStanding,
  now: Date,
): Promise<void> {
  await db
    .update(proxies)
    .set({ status: 'held', tokenHash: null, expiresAt: null, since: now })
    .where(eq(proxies.id, proxy.id));
  const notice = {
    text: `Access for a guardian of ${fullName(patient)} waits to be released`,
    link: `/patients/${patient.id}/family`,
    right: 'view-charts',
  } as const;
  await notifyStaff(db, { practiceId, exceptAccountId: caller.accountId }, notice, now);
}

/** Like a patient's own invitation, it hands over the chart, and so takes someone who may read that. */
export async function inviteGuardian(
  backend: Backend,
  scope: ChartScope,
  guardian: ProxyStanding,
  now: Date,
): Promise<void> {
  const { db } = backend;
  const { caller, patientId, practiceId } = scope;
  const { proxy, email, isPaused } = guardian;
  assertChild(guardian);
  if (proxy.status === 'active') throw conflict(`${proxy.name} has access already.`);
  if (isPaused)
    throw conflict(
      'The patient withholds part of this record, so your practice cannot give anyone access to it.',
    );
  await assertCanAdd(db, patientId, guardiansAt(scope), email);
  await assertTakesOn(db, practiceId, 'patients', now);
  // With that, the parent would have become the child.
  await cancelInvitations(db, patientId, eq(invitations.email, email));

  if (lacksRight(caller, 'view-charts') && (await needsRelease(db, scope, email)))
    return holdInvitation(db, scope, guardian, now);
  return sendInvitation(backend, guardian, caller, now);
}

/** Inviting the same address again replaces its link. Answers the carer's id. */
export async function inviteCarer(
  backend: Backend,
  { patientId, caller }: RecordScope,
  person: NamedPerson,
  now: Date,
): Promise<string> {
  const { db } = backend;
  const { birthDate } = await readLockedPatient(db, patientId);
  if ((await todayOf(db, patientId, now)) < birthdayAt(birthDate, ADULT_AGE))
    throw conflict(
      `You can invite a carer once you are ${ADULT_AGE}. Until then, your practice gives a parent or guardian access.`,
    );
  await assertCanAdd(db, patientId, carersOf(patientId), person.email);

  const same = and(
    carersOf(patientId),
    isStanding,
    or(eq(proxies.email, person.email), eq(accounts.email, person.email)),
  );
  const [known] = await findProxies(db, same, now);
  if (known?.proxy.status === 'active') throw conflict(`${known.proxy.name} has access already.`);
  const fresh = {
    ...person,
    patientId,
    role: 'carer',
    status: 'named',
    since: now,
    createdAt: now,
  } as const;
  const { id } = only(
    await (known
      ? db.update(proxies).set(person).where(eq(proxies.id, known.proxy.id)).returning()
      : db.insert(proxies).values(fresh).returning()),
  );
  await sendInvitation(backend, await findProxy(db, undefined, id, now), caller, now);
  return id;
}
