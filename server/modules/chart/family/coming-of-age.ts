import { and, eq, sql, type SQL } from 'drizzle-orm';
import { fullName } from '@core/people/name';
import { FOREWARNING_DAYS } from '@core/record/family/family';
import { addDays, utcDateOf } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { writeAudit } from '@server/http/audit';
import { findProxies, type ProxyStanding } from '@server/http/proxies';
import { notify, notifyStaff } from '@server/modules/account/notifications/notify';
import { notifyInPerson } from '@server/modules/practice/panel/recipients';
import { endAccess } from '@server/modules/record/family/end-access';
import { queueMail } from '@server/services/mail/outbox';

// The gate ends a guardian's access on the birthday itself. This tells people so, and records it.

const OWN_LOGIN =
  'To open the record yourself, ask the practice to invite you to a login of your own.';

/** With no login of their own, the practice is asked to invite them. */
async function tellChild(
  db: Database,
  { patient }: ProxyStanding,
  practiceId: string,
  news: { toChild: string; toStaff: string },
  now: Date,
): Promise<void> {
  const { id: patientId, email } = patient;
  if (patient.deletedAt) return;
  const self = await notifyInPerson(db, patientId, { text: news.toChild, link: '/family' }, now);
  const isParents = and(eq(proxies.patientId, patientId), eq(proxies.email, email ?? ''));
  const to = self?.email ?? ((await db.$count(proxies, isParents)) ? null : email);
  if (to) {
    const paragraphs = [
      `Hello ${patient.firstName},`,
      `${news.toChild}.`,
      ...(self ? [] : [OWN_LOGIN]),
    ];
    await queueMail(db, { to, subject: news.toChild, paragraphs, link: null }, now);
  }
  if (self) return;
  const text = `${news.toStaff} Invite them to a login of their own.`;
  await notifyStaff(
    db,
    { practiceId },
    { text, link: `/patients/${patientId}`, right: 'edit-patients' },
    now,
  );
}

function reasonOf({ patient, practiceName }: ProxyStanding): string {
  return `${practiceName} ends a guardian’s access when a child reaches the age that it has set. Please tell ${patient.firstName}, who can ask them for a login of their own, and as an adult can invite you as a carer.`;
}

async function forewarn(
  db: Database,
  guardian: ProxyStanding,
  { practiceId, endsOn }: { practiceId: string; endsOn: string },
  now: Date,
): Promise<void> {
  const { proxy, patient, email } = guardian;
  await db.update(proxies).set({ isForewarned: true }).where(eq(proxies.id, proxy.id));
  const when = `ends on ${formatDate(endsOn)}`;
  const subject = `Your access to ${patient.firstName}’s record ${when}`;
  await notify(db, [proxy.id], { text: subject, link: '/family' }, now);
  await queueMail(
    db,
    { to: email, subject, paragraphs: [`${subject}.`, reasonOf(guardian)], link: null },
    now,
  );
  const news = {
    toChild: `The access of ${proxy.name} to your record ${when}`,
    toStaff: `Guardians’ access for ${fullName(patient)} ${when}.`,
  };
  await tellChild(db, guardian, practiceId, news, now);
}

async function outgrow(
  db: Database,
  guardian: ProxyStanding,
  practiceId: string,
  now: Date,
): Promise<void> {
  const { proxy, patient } = guardian;
  await endAccess(db, eq(proxies.id, proxy.id), { why: reasonOf(guardian) }, now);
  await writeAudit(db, {
    at: now,
    action: 'outgrowGuardian',
    kind: 'rights',
    outcome: 'allowed',
    practiceId,
    patientId: patient.id,
    detail: proxy.name,
  });
  const news = {
    toChild: `The access of ${proxy.name} to your record has ended`,
    toStaff: `Guardians’ access for ${fullName(patient)} has ended.`,
  };
  await tellChild(db, guardian, practiceId, news, now);
}

/** Of every practice, or of those that `among` picks. Each is locked first, so that two servers tell once. */
export async function tellOfComingOfAge(outer: Database, now: Date, among?: SQL): Promise<void> {
  // A day more, since the practice's day may be ahead of UTC's.
  const horizon = addDays(utcDateOf(now), FOREWARNING_DAYS + 1);
  const isNear = sql`${patients.birthDate} + make_interval(years => ${practices.guardianAge}) <= ${horizon}::date`;
  const isActive = eq(proxies.status, 'active');
  for (const { proxy } of await findProxies(outer, and(isActive, isNear, among), now))
    await outer.transaction(async (db) => {
      const thisOne = and(eq(proxies.id, proxy.id), isActive);
      await db.select({ id: proxies.id }).from(proxies).where(thisOne).for('no key update');
      const [guardian] = await findProxies(db, thisOne, now);
      const { practiceId } = proxy;
      if (!guardian?.term || !practiceId) return;
      const { endsOn, today } = guardian.term;
      if (guardian.isOutgrown) await outgrow(db, guardian, practiceId, now);
      else if (!guardian.proxy.isForewarned && addDays(today, FOREWARNING_DAYS) >= endsOn)
        await forewarn(db, guardian, { practiceId, endsOn }, now);
    });
}
