import { eq, sql, type SQL } from 'drizzle-orm';
import { formatLongDay, formatTime } from '@core/care/calendar/format';
import { endInstant, startInstant } from '@core/care/calendar/instants';
import { only } from '@server/db/database';
import { appointments, freedTimes } from '@server/db/schema/calendar';
import { invalid, type Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { Caller, SessionScope } from '@server/http/scope';
import { resettle } from '@server/modules/care/packages/settlements';
import { announce, isPatientsAct } from './announce';
import type { Instants, Place } from './clashes';
import { hasMoved } from './news';
import { noticeEndsAt, readVisit, type FullVisit, type VisitRow } from './read-visits';
import { isReminderDue } from './reminders';
import { sendFormsOfType } from './visit-forms';
import type { Terms } from './visit-types';

/** One change to the schedule. `db` is its transaction. */
export interface Act extends Backend {
  caller: Caller;
  now: Date;
}

/** The same, where the patient may act through an emailed link and so have no session. */
export interface Scheduling extends Omit<Act, 'caller'> {
  caller: Caller | null;
  /** It is one of several changes, which are told of together. */
  isQuiet?: boolean;
  /** Staff cancel because the patient asked them to. */
  isPatientsWish?: boolean;
}

export type Placed = Place & Instants & Partial<Terms>;

/** Long enough to undo a slip before the time is promised to someone else. */
const OFFER_AFTER_MS = 15_000;

export function acting<Result>(
  { db, services, scope, now }: Backend & { scope: SessionScope; now: Date },
  change: (act: Act) => Promise<Result>,
): Promise<Result> {
  return db.transaction((transaction) =>
    change({ db: transaction, services, caller: scope.caller, now }),
  );
}

export function instantsOf(place: Place, timeZone: string): Instants {
  const skipped = (field: 'startTime' | 'endTime'): Refusal =>
    invalid({
      [field]: `${formatTime(place[field])} does not exist on ${formatLongDay(place.date)}, when the clocks go forward`,
    });
  const startsAt = startInstant(place.date, place.startTime, timeZone);
  if (!startsAt) throw skipped('startTime');
  const endsAt = endInstant(place.date, place.endTime, timeZone);
  if (!endsAt) throw skipped('endTime');
  return { startsAt, endsAt };
}

/** A confirmation sent within the reminder's own period serves as the reminder. */
export function remindedAt(visit: Placed, now: Date): SQL {
  return sql`case when ${isReminderDue(visit, now)} then ${now.toISOString()}::timestamptz end`;
}

export async function insertVisit(
  act: Scheduling,
  values: Placed &
    Pick<VisitRow, 'status'> &
    Partial<Pick<VisitRow, 'seriesId' | 'onlineBookingId' | 'bookerEmail' | 'awaitsMatch'>>,
): Promise<FullVisit> {
  const { db, caller, now } = act;
  const { id } = only(
    await db
      .insert(appointments)
      .values({
        ...values,
        bookedBy: caller?.accountId,
        remindedAt: remindedAt(values, now),
        createdAt: now,
        updatedAt: now,
      })
      .returning(),
  );
  const after = await readVisit(db, id);
  await sendFormsOfType(act, null, after.visit);
  if (!act.isQuiet) await announce(act, null, after);
  return after;
}

type Cancellation = Pick<
  VisitRow,
  'cancelledAt' | 'cancelledBy' | 'cancelledByName' | 'cancelledFor' | 'isCancelledLate'
>;

const NOT_CANCELLED: Cancellation = {
  cancelledAt: null,
  cancelledBy: null,
  cancelledByName: null,
  cancelledFor: null,
  isCancelledLate: false,
};

function cancellationOf(
  { caller, isPatientsWish, now }: Scheduling,
  before: FullVisit,
): Cancellation {
  const isPatients = isPatientsAct(caller) || isPatientsWish === true;
  return {
    cancelledAt: now,
    cancelledBy: caller?.accountId ?? null,
    cancelledByName: caller?.displayName ?? null,
    cancelledFor: isPatients ? 'patient' : 'practice',
    isCancelledLate:
      isPatients && before.visit.status !== 'requested' && now >= noticeEndsAt(before),
  };
}

async function noteFreedTime(
  { db, now }: Scheduling,
  before: VisitRow,
  after: VisitRow,
): Promise<void> {
  const isFreed = after.status === 'cancelled' || hasMoved(before, after);
  if (!isFreed || before.status === 'cancelled' || before.startsAt <= now) return;
  const dueAt = new Date(now.getTime() + OFFER_AFTER_MS);
  await db.insert(freedTimes).values({ ...before, id: undefined, appointmentId: before.id, dueAt });
}

/** `placed` is given when the visit has been moved, confirmed or restored. */
export async function updateVisit(
  act: Scheduling,
  before: FullVisit,
  status: VisitRow['status'],
  placed?: Placed,
): Promise<FullVisit> {
  const { db, now } = act;
  const { id, version } = before.visit;
  await db
    .update(appointments)
    .set({
      ...(placed && { ...placed, remindedAt: remindedAt(placed, now) }),
      ...(status === 'cancelled' ? cancellationOf(act, before) : NOT_CANCELLED),
      status,
      version: version + 1,
      updatedAt: now,
    })
    .where(eq(appointments.id, id));
  const after = await readVisit(db, id);
  await sendFormsOfType(act, before.visit, after.visit);
  await noteFreedTime(act, before.visit, after.visit);
  if (status !== before.visit.status) await resettle(db, after.visit);
  if (!act.isQuiet) await announce(act, before.visit, after);
  return after;
}
