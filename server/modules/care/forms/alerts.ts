import { and, count, eq, isNotNull, isNull, lte, type Placeholder, type SQL } from 'drizzle-orm';
import type { OpenAlert } from '@core/care/forms/response-contract';
import { fullName } from '@core/people/name';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { formResponses } from '@server/db/schema/forms';
import { patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { Backend } from '@server/http/route';
import { findStaffWith } from '@server/modules/account/notifications/find-staff';
import { notifyStaff } from '@server/modules/account/notifications/notify';
import { NAME } from '@server/modules/practice/panel/panel';
import { queueMail } from '@server/services/mail/outbox';
import type { Asked } from './filler';

const RIGHT = 'edit-charts';
const DAY = 24 * 3_600_000;

const isOpen = and(
  isNotNull(formResponses.alertedAt),
  isNull(formResponses.alertSeen),
  isNull(formResponses.deletedAt),
);

function openAt(practiceId: string | Placeholder): SQL | undefined {
  return and(eq(formResponses.practiceId, practiceId), isOpen);
}

const countOpen = prepared((db, { practiceId }: Given<{ practiceId: string }>) =>
  db.select({ total: count() }).from(formResponses).where(openAt(practiceId)),
);

export async function countOpenAlerts(db: Database, practiceId: string): Promise<number> {
  return only(await countOpen(db, { practiceId })).total;
}

export async function readOpenAlerts(db: Database, practiceId: string): Promise<OpenAlert[]> {
  const { id, title, createdAt, alerts } = formResponses;
  const rows = await db
    .select({ id, title, createdAt, alerts, patient: { id: patients.id, ...NAME } })
    .from(formResponses)
    .innerJoin(patients, eq(patients.id, formResponses.patientId))
    .where(openAt(practiceId))
    .orderBy(createdAt, id);
  return rows.map(({ patient, ...row }) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    patient: { id: patient.id, name: fullName(patient) },
  }));
}

/** Rings the bell of each clinician. */
export async function notifyOfResponse(
  db: Database,
  { id, practiceId, patientId }: Asked & { id: string },
  word: (name: string) => string,
  now: Date,
): Promise<void> {
  const name = fullName(
    only(await db.select(NAME).from(patients).where(eq(patients.id, patientId))),
  );
  const link = `/patients/${patientId}/forms/responses/${id}`;
  await notifyStaff(db, { practiceId }, { text: word(name), link, right: RIGHT }, now);
}

/** The email names nobody, and says nothing of the answer. */
export async function tellOfAlert(
  { db, services }: Backend,
  response: Asked & { id: string },
  now: Date,
): Promise<void> {
  const { practiceId } = response;
  await notifyOfResponse(db, response, (name) => `An answer from ${name} needs attention now`, now);
  const practice = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  if (practice.disabledAt) return;
  for (const { email } of await findStaffWith(db, practiceId, RIGHT)) {
    const mail = {
      to: email,
      subject: 'A patient’s answer needs attention now',
      paragraphs: [
        `A patient of ${practice.name} gave an answer that the practice has marked as urgent.`,
        'This email is sent again each day until someone takes it up.',
      ],
      link: { label: 'Open the inbox', url: `${services.publicUrl}/inbox` },
    };
    await queueMail(db, mail, now);
  }
}

/** Tells again of each alert that has waited a day. Of two servers, only the one whose mark holds goes on. */
export function alertOfAnswers(backend: Backend, now: Date): Promise<void> {
  return backend.db.transaction(async (db) => {
    const { id, practiceId, patientId, alertedAt } = formResponses;
    const overdue = await db
      .update(formResponses)
      .set({ alertedAt: now })
      .where(and(isOpen, lte(alertedAt, new Date(now.getTime() - DAY))))
      .returning({ id, practiceId, patientId });
    for (const response of overdue) await tellOfAlert({ ...backend, db }, response, now);
  });
}
