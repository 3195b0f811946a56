import { and, eq, isNotNull, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { LIMITS } from '@core/limits';
import { addDays, daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { answerDrafts, formLinks, formRequests } from '@server/db/schema/forms';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { Backend } from '@server/http/route';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { lockPatient } from '@server/modules/record/ownership/change-record';
import { isOf, type Asked } from './filler';
import { BEFORE_VISIT_MS, isOpen, visitStart } from './owed-forms';
import { findStanding } from './send-forms';
import { tellOfForms } from './tell-of-forms';

interface Plan extends Asked {
  formId: string;
  sendOn: CalendarDate;
  everyDays: number | null;
  until: CalendarDate | null;
}

/** It goes out at nine in the patient's morning. A day past the schedule's end plans nothing. */
export async function planForm(db: Database, plan: Plan, now: Date): Promise<void> {
  const { practiceId, patientId, formId, sendOn, everyDays, until } = plan;
  if (until && sendOn > until) return;
  const timeZone = await patientTimeZone(db, patientId);
  const morning = Temporal.PlainDate.from(sendOn).toZonedDateTime({ timeZone, plainTime: '09:00' });
  const sendAt = new Date(morning.epochMilliseconds);
  await db
    .insert(formRequests)
    .values({ practiceId, patientId, formId, everyDays, until, sendAt, createdAt: now });
}

function isDue(now: Date): SQL | undefined {
  const soon = new Date(now.getTime() + BEFORE_VISIT_MS).toISOString();
  return and(
    isNull(formRequests.sentAt),
    or(lte(formRequests.sendAt, now), sql`${visitStart} <= ${soon}::timestamptz`),
  );
}

async function sendPlanned(db: Database, asked: Asked, now: Date): Promise<void> {
  const sent = await db
    .update(formRequests)
    .set({ sentAt: now, tellAt: now, timesTold: 0 })
    .where(and(isOf(formRequests, asked), isOpen, isDue(now)))
    .returning();
  if (sent.length === 0) return;
  const standing = await findStanding(db, asked, now);
  const timeZone = await patientTimeZone(db, asked.patientId);
  for (const row of sent) {
    if (standing.includes(row.formId))
      await db.update(formRequests).set({ closedAt: now }).where(eq(formRequests.id, row.id));
    if (!row.everyDays || !row.sendAt) continue;
    // Rounds that were missed while the server was down are not made up for.
    const planned = wallClockAt(row.sendAt, timeZone).date;
    const late = daysBetween(planned, wallClockAt(now, timeZone).date);
    const sendOn = addDays(planned, (Math.floor(late / row.everyDays) + 1) * row.everyDays);
    await planForm(db, { ...row, sendOn }, now);
  }
}

function findWaiting(db: Database, now: Date): Promise<Asked[]> {
  const { practiceId, patientId, sentAt, tellAt } = formRequests;
  return db
    .selectDistinct({ practiceId, patientId })
    .from(formRequests)
    .innerJoin(patients, eq(patients.id, patientId))
    .innerJoin(practices, eq(practices.id, practiceId))
    .innerJoin(
      careLinks,
      and(eq(careLinks.patientId, patientId), eq(careLinks.practiceId, practiceId)),
    )
    .where(
      and(
        or(isDue(now), and(isNotNull(sentAt), lte(tellAt, now))),
        isOpen,
        eq(careLinks.status, 'active'),
        isNull(careLinks.archivedAt),
        isNull(patients.deletedAt),
        isNull(patients.owesCopy),
        isNull(practices.disabledAt),
      ),
    );
}

/** Sends what was planned, reminds of what is owed, and forgets old links and drafts. */
export async function followUpForms(backend: Backend, now: Date): Promise<void> {
  for (const asked of await findWaiting(backend.db, now))
    await backend.db
      .transaction(async (db) => {
        await lockPatient(db, asked.patientId);
        await sendPlanned(db, asked, now);
        await tellOfForms({ ...backend, db }, asked, now);
      })
      .catch((error: unknown) => backend.services.log.error({ error }, 'A form was not sent'));
  const stale = new Date(now.getTime() - LIMITS.formDraftDays * 24 * 3_600_000);
  await backend.db.delete(formLinks).where(lte(formLinks.expiresAt, now));
  await backend.db.delete(answerDrafts).where(lte(answerDrafts.createdAt, stale));
}
