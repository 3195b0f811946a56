import { and, eq } from 'drizzle-orm';
import { VISIT_STATUSES } from '@core/care/calendar/visit-status';
import { appointmentsTable, type ImportedVisit } from '@core/chart/move-in/tables/appointments';
import { only } from '@server/db/database';
import { appointments, visitTypes } from '@server/db/schema/calendar';
import type { Made } from '@server/db/schema/move-in';
import { conflict } from '@server/http/refusal';
import { findClash } from '@server/modules/care/calendar/clashes';
import { lockBranch, lockProvider } from '@server/modules/care/calendar/locks';
import {
  practiceToday,
  readBranches,
  readProviders,
} from '@server/modules/care/calendar/providers';
import { remindedAt } from '@server/modules/care/calendar/save-visit';
import { tableSource, type Writing } from './table-source';

/** Past the calendar's own way of booking, which would email the patient and send the visit's forms. */
async function write(
  { db, chart, remarks, now }: Writing,
  { sendsReminder, ...visit }: ImportedVisit,
): Promise<Made[]> {
  const { practiceId, patientId, caller } = chart;
  const { providerId, startsAt, status, visitTypeId } = visit;
  const there = await db
    .select({ status: appointments.status })
    .from(appointments)
    .where(
      and(
        eq(appointments.patientId, patientId),
        eq(appointments.startsAt, startsAt),
        eq(appointments.providerId, providerId),
      ),
    );
  if (there.some((each) => each.status === status)) return [];
  const other = there.find((each) => each.status !== 'cancelled');
  if (other)
    throw conflict(
      `The calendar has it as ${VISIT_STATUSES[other.status]}, and an import changes nothing that is there`,
    );

  await lockBranch(db, practiceId, visit.branchId);
  const provider = await lockProvider(db, practiceId, providerId);
  const { bufferMinutes, priceCents, isVideo } = visitTypes;
  const [terms] = visitTypeId
    ? await db
        .select({ bufferMinutes, priceCents, isVideo })
        .from(visitTypes)
        .where(eq(visitTypes.id, visitTypeId))
    : [];
  const placed = { ...visit, bufferMinutes: 0, ...terms, practiceId, patientId };
  const isOpen = (status === 'booked' || status === 'arrived') && visit.endsAt > now;
  const clash = isOpen && (await findClash({ db, now }, placed, provider.name));
  if (clash) remarks.push(clash);

  const added = await db
    .insert(appointments)
    .values({
      ...placed,
      bookedBy: caller.accountId,
      isImportedPast: !isOpen,
      remindedAt: sendsReminder && isOpen ? remindedAt(placed, now) : now,
      createdAt: now,
      updatedAt: now,
    })
    .returning({ id: appointments.id });
  return [{ what: 'appointment', id: only(added).id }];
}

export const appointmentsSource = tableSource({
  source: 'appointments',
  async kind({ db, scope }) {
    const { practiceId, caller } = scope;
    const inUse = and(eq(visitTypes.practiceId, practiceId), eq(visitTypes.isRetired, false));
    return appointmentsTable({
      providers: await readProviders(db, practiceId),
      branches: await readBranches(db, practiceId, caller.context.id),
      types: await db.select().from(visitTypes).where(inUse),
      today: await practiceToday(db, scope, new Date()),
    });
  },
  write,
});
