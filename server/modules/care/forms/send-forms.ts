import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { formRequests, formResponses, forms } from '@server/db/schema/forms';
import { isOf, type Asked } from './filler';
import { stands } from './mark-responses';
import { BEFORE_VISIT_MS, readOwedForms } from './owed-forms';
import { canBeSent, readForms } from './read-forms';

export interface Sending extends Asked {
  formIds: string[];
  appointmentId?: string;
  /** The caller's own email leads to the forms, so the first one about them is a reminder. */
  isTold?: boolean;
}

const DAY = 24 * 3_600_000;
const REMIND_AFTER_MS = 3 * DAY;
const MOST_EMAILS = 3;

/** After three days, or sooner if the day before the visit comes first. */
export function nextReminder(timesTold: number, visit: Date | null, now: Date): Date | null {
  if (timesTold >= MOST_EMAILS) return null;
  const untilEve = visit ? visit.getTime() - DAY - now.getTime() : Infinity;
  return new Date(
    now.getTime() + (untilEve > DAY / 2 ? Math.min(untilEve, REMIND_AFTER_MS) : REMIND_AFTER_MS),
  );
}

/** The forms whose present text is signed, and will still stand at that time. */
export async function findStanding(db: Database, asked: Asked, at: Date): Promise<string[]> {
  const signed = await db
    .select({ id: forms.id })
    .from(formResponses)
    .innerJoin(
      forms,
      and(
        eq(forms.id, formResponses.formId),
        eq(forms.publishedVersion, formResponses.formVersion),
      ),
    )
    .where(and(isOf(formResponses, asked), stands(at)));
  return signed.map(({ id }) => id);
}

/**
 * Asks a patient for forms, in the caller's transaction, and answers with those that are now owed. It skips
 * a consent that still stands, and any form that the practice does not offer. A timer sends the email.
 */
export async function sendForms(db: Database, sending: Sending, now: Date): Promise<string[]> {
  const { practiceId, patientId, formIds, appointmentId, isTold = false } = sending;
  if (formIds.length === 0) return [];
  const offered = await readForms(db, practiceId, and(canBeSent, inArray(forms.id, formIds)));
  const [visit] = appointmentId
    ? await db.select().from(appointments).where(eq(appointments.id, appointmentId))
    : [];
  const startsAt = visit && visit.startsAt > now ? visit.startsAt : null;
  const isFarOff = startsAt !== null && startsAt.getTime() - now.getTime() > BEFORE_VISIT_MS;
  const standing = await findStanding(db, sending, startsAt ?? now);
  const owed = (await readOwedForms(db, practiceId, [patientId])).get(patientId) ?? [];
  const wanted = [...new Set(formIds.map((id) => id.toLowerCase()))].flatMap((id) =>
    offered.filter((form) => form.id === id && !standing.includes(id)),
  );

  for (const [place, { id: formId, isConsent }] of wanted.entries()) {
    const isOwedAlready = owed.some((each) => each.formId === formId);
    const same = and(
      isOf(formRequests, sending),
      eq(formRequests.formId, formId),
      appointmentId
        ? eq(formRequests.appointmentId, appointmentId)
        : isNull(formRequests.appointmentId),
    );
    // A visit asks once, even if it is saved again after the form was answered.
    if (appointmentId && (await db.$count(formRequests, same)) > 0) continue;
    // Each visit of a series has answers of its own.
    const isPlanned = isOwedAlready && isFarOff && !isConsent;
    const isQuiet = isTold || (isOwedAlready && appointmentId !== undefined);
    await db.insert(formRequests).values({
      practiceId,
      patientId,
      formId,
      appointmentId,
      sentAt: isPlanned ? null : now,
      timesTold: Number(isQuiet),
      tellAt: isQuiet ? nextReminder(1, startsAt, now) : now,
      // Keeps the order in which they were named.
      createdAt: new Date(now.getTime() + place),
    });
  }
  return wanted.map(({ id }) => id);
}
