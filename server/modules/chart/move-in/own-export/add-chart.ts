import { and, eq, isNull, lte, sql } from 'drizzle-orm';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { appointments } from '@server/db/schema/calendar';
import { formRequests } from '@server/db/schema/forms';
import { criticalAlerts } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { importedTexts } from '@server/db/schema/move-in';
import { careLinks, patients } from '@server/db/schema/patients';
import { isReminderDue } from '@server/modules/care/calendar/reminders';
import { BEFORE_VISIT_MS } from '@server/modules/care/forms/owed-forms';
import type { ChartLine } from '@server/modules/chart/move-out/archive/format';
import { toColumns } from '@server/modules/practice/panel/patient-row';
import { newId, type Arrival } from './new-ids';

const DAY_MS = 24 * 3_600_000;

function dateOf(instant: string | null): Date | null {
  return instant === null ? null : new Date(instant);
}

/** The chart and its earlier copies, which have their new ids. What the patient withheld stays withheld. */
export async function addCharts(
  db: Database,
  practiceId: string,
  lines: [ChartLine, ...ChartLine[]],
  now: Date,
): Promise<void> {
  const [chart] = lines;
  const recordId = chart.isCopy ? newId('record', chart.id) : chart.id;
  // A copy is known by the record that it was taken of. That did not come, so a closed one stands for it.
  if (chart.isCopy)
    await db
      .insert(patients)
      .values({ ...toColumns(chart.details), id: recordId, deletedAt: now, createdAt: now });
  for (const line of lines) {
    const { id, withheld, tags, timeZone, ownEntries } = line;
    const isCopy = line.isCopy || line !== chart;
    await db.insert(patients).values({
      ...toColumns(line.details),
      id,
      copyOf: isCopy ? recordId : null,
      joinedTo: line === chart ? null : recordId,
      deletedAt: dateOf(line.closedAt) ?? (isCopy ? now : null),
      createdAt: new Date(line.createdAt),
    });
    await db.insert(careLinks).values({
      practiceId,
      patientId: id,
      status: line === chart ? 'active' : 'ended',
      withheld,
      kept: isCopy || withheld.length > 0 ? { timeZone, ownEntries } : null,
      tags,
      archivedAt: dateOf(line.archivedAt),
      since: new Date(line.since),
    });
  }
}

const OWN_ENTRIES = 'What the practice had entered in withheld sections';

/** A section shows these only while it is withheld, and would be empty once the patient shares it. */
export async function keepOwnEntries(
  db: Database,
  { practiceId, outsiderId }: Arrival,
  { id: patientId, ownEntries, closedAt }: ChartLine,
  now: Date,
): Promise<void> {
  const fields = Object.values(ownEntries).flatMap((entries) =>
    entries.map(({ label, text }) => ({ label, text })),
  );
  const cameAlong = and(
    eq(importedTexts.patientId, patientId),
    eq(importedTexts.about, OWN_ENTRIES),
  );
  if (closedAt || fields.length === 0 || (await db.$count(importedTexts, cameAlong)) > 0) return;
  const author = { authorId: outsiderId, authorName: 'Imported' };
  await db
    .insert(importedTexts)
    .values({ practiceId, patientId, about: OWN_ENTRIES, fields, ...author, createdAt: now });
}

/** What is due by now would go out the moment that the chart arrives. What falls due later goes out as usual. */
export async function holdBackMail(
  db: Database,
  practiceId: string,
  patientIds: string[],
  now: Date,
): Promise<void> {
  const ofChart = isAmong(appointments.patientId, patientIds);
  await db
    .update(appointments)
    .set({ remindedAt: now })
    .where(and(ofChart, isNull(appointments.remindedAt), isReminderDue(appointments, now)));

  const unsent = and(isAmong(formRequests.patientId, patientIds), isNull(formRequests.sentAt));
  const soon = lte(appointments.startsAt, new Date(now.getTime() + BEFORE_VISIT_MS));
  const visitsSoon = db
    .select({ id: appointments.id })
    .from(appointments)
    .where(and(ofChart, soon));
  await db
    .update(formRequests)
    .set({ sentAt: now })
    .where(and(unsent, sql`${formRequests.appointmentId} in ${visitsSoon}`));
  await db
    .update(formRequests)
    .set({ sendAt: new Date(now.getTime() + DAY_MS) })
    .where(and(unsent, lte(formRequests.sendAt, now)));

  // A critical result that nobody has reviewed is in the queue at once, and is told of tomorrow.
  await db.insert(criticalAlerts).select(
    sql`select ${practiceId}::uuid, id, version, ${now.toISOString()}::timestamptz from ${labResults}
      where ${and(isAmong(labResults.patientId, patientIds), eq(labResults.critical, true))}`,
  );
}
