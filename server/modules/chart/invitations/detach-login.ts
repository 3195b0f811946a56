import { and, eq, inArray, isNull, ne, notExists } from 'drizzle-orm';
import type { ChartLogin } from '@core/chart/invitations/contract';
import { only, type Database } from '@server/db/database';
import { accounts, providerProfiles, sessions } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { sectionDrafts } from '@server/db/schema/intake';
import { careLinks, invitations, patientAccounts, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { refineAudit, type Audited } from '@server/http/audit';
import { beingCopied, conflict, sharingEnded } from '@server/http/refusal';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { findCopies, takeCopy, type LinkRow } from '@server/modules/chart/sharing/kept-copy';
import { withdrawRequests } from '@server/modules/record/check-ins/write-check-ins';
import { endAccess } from '@server/modules/record/family/end-access';
import { appendRevision, loadSection } from '@server/modules/record/intake/revisions';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import type { PatientRow } from '@server/modules/record/ownership/change-record';
import { queueMail } from '@server/services/mail/outbox';
import { takeBackEntries } from './take-back-entries';
import { forgetUnconfirmed } from './unconfirmed-addresses';

interface Attachment {
  accountId: string;
  email: string;
  since: Date;
  record: PatientRow;
  link: LinkRow;
}

async function findAttachment(
  db: Database,
  { practiceId, patientId }: ChartScope,
): Promise<Attachment | undefined> {
  const [found] = await db
    .select({
      accountId: accounts.id,
      email: accounts.email,
      since: patientAccounts.createdAt,
      record: patients,
      link: careLinks,
    })
    .from(patientAccounts)
    .innerJoin(accounts, eq(accounts.id, patientAccounts.accountId))
    .innerJoin(patients, eq(patients.id, patientAccounts.patientId))
    .innerJoin(careLinks, and(eq(careLinks.patientId, patients.id), eq(careLinks.status, 'active')))
    .where(and(eq(patients.id, patientId), eq(careLinks.practiceId, practiceId)));
  return found;
}

/**
 * A practice may take back only a chart that it began, sees whole and shares with nobody. Any other
 * record holds what is not the practice's to take away, or to hand to the next login.
 */
async function keepsRecord(db: Database, { link }: Attachment): Promise<boolean> {
  const { practiceId, patientId, withheld } = link;
  const began = and(
    eq(invitations.patientId, patientId),
    eq(invitations.practiceId, practiceId),
    eq(invitations.status, 'accepted'),
  );
  const others = and(
    eq(careLinks.patientId, patientId),
    ne(careLinks.practiceId, practiceId),
    eq(careLinks.status, 'active'),
  );
  return (
    withheld.length > 0 ||
    (await db.$count(invitations, began)) === 0 ||
    (await db.$count(careLinks, others)) > 0 ||
    (await findCopies(db, patientId)).length > 0
  );
}

export async function readChartLogin(db: Database, scope: ChartScope): Promise<ChartLogin | null> {
  const attachment = await findAttachment(db, scope);
  if (!attachment) return null;
  return {
    loginId: attachment.accountId,
    email: isWithheld(scope, 'general-information') ? null : attachment.email,
    since: attachment.since.toISOString(),
    keepsRecord: await keepsRecord(db, attachment),
  };
}

/** Removes the login, with whatever it had asked for in the patient's name. */
async function takeBack(
  db: Database,
  { accountId, email, record, link }: Attachment,
  now: Date,
): Promise<string> {
  const patientId = record.id;
  await db.delete(patientAccounts).where(eq(patientAccounts.patientId, patientId));
  const carers = and(eq(proxies.patientId, patientId), isNull(proxies.practiceId));
  await endAccess(
    db,
    carers,
    { why: 'The login that invited you no longer has that record.' },
    now,
  );
  await db
    .update(sessions)
    .set({ revokedAt: now })
    .where(
      and(
        eq(sessions.accountId, accountId),
        eq(sessions.contextId, patientId),
        isNull(sessions.revokedAt),
      ),
    );
  await db.update(patients).set({ deletedAt: null }).where(eq(patients.id, patientId));
  await db
    .delete(careLinks)
    .where(and(eq(careLinks.patientId, patientId), ne(careLinks.id, link.id)));
  await db
    .update(invitations)
    .set({ status: 'revoked' })
    .where(and(eq(invitations.recordId, patientId), eq(invitations.status, 'asked')));
  await db
    .delete(sectionDrafts)
    .where(and(eq(sectionDrafts.patientId, patientId), eq(sectionDrafts.authorId, accountId)));
  // The account was named after the chart.
  const profile = db
    .select()
    .from(providerProfiles)
    .where(eq(providerProfiles.accountId, accountId));
  await db
    .update(accounts)
    .set({ displayName: email })
    .where(and(eq(accounts.id, accountId), eq(accounts.isOperator, false), notExists(profile)));
  return patientId;
}

/** As when a link ends, but the practice's copy stays open, and no longer leads to the record. */
async function splitOff(
  db: Database,
  scope: ChartScope,
  attachment: Attachment,
  now: Date,
): Promise<string> {
  const { link } = attachment;
  await takeCopy(db, { ...scope, withheld: link.withheld }, attachment, now, {
    staysClosed: false,
  });
  const copies = (await findCopies(db, link.patientId)).filter(
    ({ practiceId }) => practiceId === link.practiceId,
  );
  const { id } = only(copies.filter(({ isEarlier }) => !isEarlier));
  await db.update(patients).set({ copyOf: null, deletedAt: null }).where(eq(patients.id, id));
  const earlier = copies.filter(({ isEarlier }) => isEarlier).map((copy) => copy.id);
  await db.update(patients).set({ copyOf: id, joinedTo: id }).where(inArray(patients.id, earlier));
  await db
    .update(careLinks)
    .set({ status: 'ended', since: now, archivedAt: null })
    .where(eq(careLinks.id, link.id));
  await takeBackEntries(db, attachment, id, now);
  return id;
}

/** Or the chart's visit emails would go on reaching that address, and the next invitation offer it. */
async function forgetAddress(
  db: Database,
  chart: ChartScope,
  email: string,
  now: Date,
): Promise<void> {
  const details = await loadSection(db, chart.patientId, 'general-information');
  if (details.answers.email !== email) return;
  const answers = { ...details.answers, email: null };
  await appendRevision(db, { ...details, answers, authorship: authorshipOf(chart) }, now);
}

/** Call this in a transaction. Returns the id that the practice's chart now has. */
export async function detachLogin(
  call: Audited,
  scope: ChartScope,
  loginId: string,
  now: Date,
): Promise<string> {
  const { db } = call;
  const { practiceId } = scope;
  // Not `lockPatient`: deleting the account must not keep a login on the chart.
  const { copyOf, owesCopy } = only(
    await db.select().from(patients).where(eq(patients.id, scope.patientId)).for('no key update'),
  );
  if (copyOf) throw sharingEnded();
  if (owesCopy) throw beingCopied();
  const attachment = await findAttachment(db, scope);
  if (attachment?.accountId !== loginId)
    throw conflict('This is no longer the chart’s login. Reload the chart.');

  const { email, link } = attachment;
  await forgetUnconfirmed(db, scope);
  const isSplit = await keepsRecord(db, attachment);
  const patientId = await (isSplit
    ? splitOff(db, scope, attachment, now)
    : takeBack(db, attachment, now));
  await forgetAddress(db, { ...scope, patientId }, email, now);
  await withdrawRequests(db, scope.patientId, practiceId);

  const who = isWithheld(link, 'general-information') ? 'The login' : `The login ${email}`;
  const detail = `${who} was detached from the chart${isSplit ? ', and keeps its own record' : ''}`;
  await refineAudit(call, [{ kind: 'rights', patientId, detail }]);
  const { name } = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  const outcome = isSplit
    ? 'You keep your own record, without what they had entered, and no longer share it with them. They keep what they could see of it.'
    : 'You can no longer open that health record.';
  const subject = `${name} detached your login from its chart`;
  const paragraphs = [
    `${subject}. ${outcome}`,
    'If this is a mistake, ask them to invite you again.',
  ];
  await queueMail(db, { to: email, subject, paragraphs, link: null }, now);
  return patientId;
}
