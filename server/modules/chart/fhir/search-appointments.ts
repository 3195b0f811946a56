import { and, eq, inArray, sql } from 'drizzle-orm';
import { appointments } from '@server/db/schema/calendar';
import { baseUrlOf } from '@server/http/fhir';
import { APPOINTMENT_STATUSES, toAppointment } from '@server/modules/care/calendar/fhir';
import { readVisits } from '@server/modules/care/calendar/read-visits';
import { aboutPatient } from '@server/modules/record/ownership/practice-rows';
import type { Filters, Found, SearchCall } from './search-call';
import {
  byDate,
  byId,
  byInstant,
  byPatient,
  byToken,
  conditionOf,
  storedAs,
} from './search-filters';
import { pagingOf } from './search-paging';
import { countMatches } from './search-total';

export async function searchAppointments(call: SearchCall): Promise<Found> {
  const { db, services, scope, query } = call;
  const filters: Filters<'Appointment'> = {
    _id: byId(appointments.id),
    _lastUpdated: byInstant(appointments.updatedAt),
    patient: byPatient(db, appointments.patientId, baseUrlOf(services)),
    date: byDate(appointments.date, appointments.startsAt),
    status: byToken(
      'http://hl7.org/fhir/appointmentstatus',
      storedAs(appointments.status, APPOINTMENT_STATUSES),
    ),
  };
  const where = and(
    scope.practiceId === null
      ? aboutPatient(appointments.patientId, scope)
      : eq(appointments.practiceId, scope.practiceId),
    conditionOf(filters, query),
  );
  const { key, after, order, limit, cut } = pagingOf(query, appointments.id, {
    key: sql`to_char(${appointments.startsAt} at time zone 'UTC', 'YYYYMMDDHH24MI')`,
    lead: appointments.startsAt,
  });
  const { rows, next } = cut(
    await db
      .select({ id: appointments.id, key })
      .from(appointments)
      .where(and(where, after))
      .orderBy(...order)
      .limit(limit),
  );
  const ids = rows.map(({ id }) => id);
  const visits = await readVisits(db, inArray(appointments.id, ids), {
    page: 1,
    pageSize: limit,
    orderBy: 'asc',
  });
  return {
    resources: ids
      .flatMap((id) => visits.filter(({ visit }) => visit.id === id))
      .map((visit) => toAppointment(scope, visit)),
    total: await countMatches(
      call,
      db.select({ id: appointments.id }).from(appointments).where(where),
    ),
    next,
    omissions: [],
    part: null,
    shown: visits.map(({ visit }) => visit),
  };
}
