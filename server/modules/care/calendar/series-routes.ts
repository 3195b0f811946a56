import { randomUUID } from 'node:crypto';
import { and, eq, gt } from 'drizzle-orm';
import type { AppointmentChange } from '@core/care/calendar/appointment-contract';
import { formatShortDay } from '@core/care/calendar/format';
import { endInstant, startInstant } from '@core/care/calendar/instants';
import { isScheduleDate } from '@core/care/calendar/rules';
import {
  visitSeries,
  type BookedSeries,
  type SeriesBooking,
} from '@core/care/calendar/series-contract';
import { addDays, daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { countOf } from '@core/time/format';
import { appointments } from '@server/db/schema/calendar';
import { auditShown } from '@server/http/audit';
import { assertCurrent, conflict, invalid, Refusal, sharingEnded } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { announceSeries } from './announce';
import { changeVisit, planVisit } from './book-visit';
import { findClash } from './clashes';
import { lockVisit } from './locks';
import type { FullVisit } from './read-visits';
import { acting, insertVisit, type Act, type Placed } from './save-visit';

/** Each visit is placed on the branch's wall clock, so a change of the clocks moves none of them. */
async function bookSeries(
  act: Act,
  practiceId: string,
  body: SeriesBooking,
): Promise<BookedSeries & { patientId: string }> {
  const { place, timeZone, providerName } = await planVisit(act, practiceId, body);
  const dates = Array.from({ length: body.count }, (_, index) =>
    addDays(place.date, 7 * body.everyWeeks * index),
  );
  if (!dates.every(isScheduleDate)) throw invalid({ count: 'The series must end by 2099' });

  const free: Placed[] = [];
  const clashes = new Map<CalendarDate, string>();
  for (const date of dates) {
    const startsAt = startInstant(date, place.startTime, timeZone);
    const endsAt = endInstant(date, place.endTime, timeZone);
    if (!startsAt || !endsAt) {
      clashes.set(date, `The clocks skip this time on ${formatShortDay(date)}.`);
      continue;
    }
    const placed = { ...place, date, startsAt, endsAt };
    const clash = body.allowClash ? null : await findClash(act, placed, providerName);
    if (clash) clashes.set(date, clash);
    else free.push(placed);
  }
  const skipped = [...clashes.keys()];
  if (skipped.length > 0 && (!body.skipClashes || free.length === 0)) {
    const which = `${countOf(skipped.length, 'date clashes', 'dates clash')}: ${skipped.map(formatShortDay).join('; ')}.`;
    throw new Refusal('clash', `${which} ${[...clashes.values()][0]}`);
  }

  const seriesId = randomUUID();
  const visits: FullVisit[] = [];
  for (const placed of free)
    visits.push(
      await insertVisit({ ...act, isQuiet: true }, { ...placed, seriesId, status: 'booked' }),
    );
  await announceSeries(act, 'confirmed', visits);
  return { seriesId, dates: free.map(({ date }) => date), skipped, patientId: place.patientId };
}

async function changeFollowing(
  act: Act,
  practiceId: string,
  id: string,
  { version, appointmentDate, ...change }: AppointmentChange,
): Promise<FullVisit[]> {
  const { visit, patient } = await lockVisit(act.db, id, eq(appointments.practiceId, practiceId));
  if (patient.copyOf) throw sharingEnded();
  assertCurrent(version, visit.version);
  if (!visit.seriesId) throw conflict('This visit is not one of a series.');
  if (visit.status !== 'booked') throw conflict('Start from a visit that is still booked.');
  const later = await act.db
    .select()
    .from(appointments)
    .where(
      and(
        eq(appointments.seriesId, visit.seriesId),
        eq(appointments.patientId, visit.patientId),
        eq(appointments.status, 'booked'),
        gt(appointments.startsAt, visit.startsAt),
      ),
    )
    .orderBy(appointments.startsAt);
  const days = appointmentDate ? daysBetween(visit.date, appointmentDate) : 0;
  // The one at the front goes first, or a visit would meet the next one that has yet to move.
  const inTurn = days > 0 ? [...later.toReversed(), visit] : [visit, ...later];
  const changed: FullVisit[] = [];
  for (const each of inTurn) {
    const date = addDays(each.date, days);
    if (!isScheduleDate(date)) throw invalid({ appointmentDate: 'The series must end by 2099' });
    const after = await changeVisit({ ...act, isQuiet: true }, practiceId, each.id, {
      ...change,
      appointmentDate: date,
    });
    if (after.visit.version > each.version) changed.push(after);
  }
  await announceSeries(
    act,
    change.status ? 'cancelled' : 'moved',
    days > 0 ? changed.toReversed() : changed,
  );
  return changed;
}

export const seriesRoutes = implement(visitSeries, {
  async bookSeries(call) {
    const { patientId, ...booked } = await acting(call, (act) =>
      bookSeries(act, call.scope.practiceId, call.body),
    );
    await auditShown(call, null, [{ patientId }]);
    return booked;
  },

  async changeFollowing(call) {
    const { scope, params, body } = call;
    const changed = await acting(call, (act) =>
      changeFollowing(act, scope.practiceId, params.id, body),
    );
    await auditShown(
      call,
      null,
      changed.map(({ visit }) => visit),
    );
    return { changed: changed.length };
  },
});
