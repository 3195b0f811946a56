import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { FormRequest } from '@core/care/forms/request-contract';
import { wallClockAt } from '@core/time/wall-clock';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { answerDrafts, formRequests, forms } from '@server/db/schema/forms';
import { practices } from '@server/db/schema/practices';
import type { Pair } from '@server/http/scope';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

/** A form for a later visit of a series goes out this long before it. */
export const BEFORE_VISIT_MS = 3 * 24 * 3_600_000;

/** Read from the visit each time, so that moving or cancelling it needs no word to the forms. */
export const visitStart = sql<Date | null>`(select ${appointments.startsAt} from ${appointments}
  where ${appointments.id} = ${formRequests.appointmentId} and ${appointments.status} <> 'cancelled')`.mapWith(
  appointments.startsAt,
);

export const isOpen = and(
  isNull(formRequests.closedAt),
  sql`(${formRequests.appointmentId} is null or ${visitStart} is not null)`,
  sql`not (select ${forms.isArchived} from ${forms} where ${forms.id} = ${formRequests.formId})`,
);

export const isOwed: SQL | undefined = and(isOpen, isNotNull(formRequests.sentAt));

export interface OwedForm {
  formId: string;
  title: string;
}

/** By patient, in the order in which they were asked for. Someone who owes nothing is left out. */
export async function readOwedForms(
  db: Database,
  practiceId: string,
  patientIds: string[],
): Promise<Map<string, OwedForm[]>> {
  const { patientId, formId } = formRequests;
  const title = sql<string>`${forms.facts} ->> 'title'`;
  const rows = await db
    .select({ patientId, formId, title })
    .from(formRequests)
    .innerJoin(forms, eq(forms.id, formId))
    .where(and(isAmong(patientId, patientIds), eq(formRequests.practiceId, practiceId), isOwed))
    .groupBy(patientId, formId, forms.id)
    .orderBy(sql`min(${formRequests.createdAt})`, title);
  const owed = new Map<string, OwedForm[]>();
  for (const { patientId: who, ...form } of rows) owed.set(who, [...(owed.get(who) ?? []), form]);
  return owed;
}

/** Each form that is owed, once. Staff also get those that are planned. */
export async function readRequests(db: Database, pair: Pair): Promise<FormRequest[]> {
  const isStarted = sql<boolean>`exists (select from ${answerDrafts}
    where ${answerDrafts.patientId} = ${formRequests.patientId} and ${answerDrafts.formId} = ${formRequests.formId})`;
  const rows = await db
    .select({
      row: formRequests,
      facts: forms.facts,
      practiceName: practices.name,
      isStarted,
      visitStart,
    })
    .from(formRequests)
    .innerJoin(forms, eq(forms.id, formRequests.formId))
    .innerJoin(practices, eq(practices.id, formRequests.practiceId))
    .where(and(ownedAndShown(formRequests, pair), pair.practiceId ? isOpen : isOwed))
    .orderBy(formRequests.sentAt, formRequests.sendAt, formRequests.createdAt, formRequests.id);
  if (rows.length === 0) return [];
  const timeZone = await patientTimeZone(db, pair.patientId);
  return rows
    .filter(
      ({ row }, at) =>
        !row.sentAt || rows.findIndex((each) => each.row.formId === row.formId) === at,
    )
    .map(({ row, facts, visitStart: visit, ...rest }) => {
      const { id, formId, everyDays, until, appointmentId, sentAt } = row;
      const sendAt = sentAt ?? row.sendAt ?? new Date(Number(visit) - BEFORE_VISIT_MS);
      return {
        id,
        formId,
        everyDays,
        until,
        appointmentId,
        ...rest,
        title: facts.title,
        isConsent: facts.isConsent,
        sentAt: sentAt?.toISOString() ?? null,
        sendOn: wallClockAt(sendAt, timeZone).date,
      };
    });
}
