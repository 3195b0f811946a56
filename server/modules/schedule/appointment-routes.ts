import { and, eq, gte, lte, ne, type SQL } from 'drizzle-orm';
import {
  appointments as contract,
  type Appointment,
  type AppointmentQuery,
} from '@core/contract/appointments';
import { toPage, type Page } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { only, type Database } from '../../db/database';
import { appointments } from '../../db/schema/schedule';
import { auditShown, type Audited } from '../../http/audit';
import { implement } from '../../http/route';
import type { StaffScope } from '../../http/scope';
import { bookVisit, changeVisit } from './book-visit';
import { readMaritalStatuses } from './marital-status';
import {
  factsOf,
  inPeriod,
  nearestFirst,
  readVisit,
  readVisits,
  type FullVisit,
  type Listing,
} from './read-visits';
import { acting } from './save-visit';

type Viewer = Omit<StaffScope, 'rights'>;

async function present(db: Database, viewer: Viewer, visits: FullVisit[]): Promise<Appointment[]> {
  const patientIds = visits.map(({ patient }) => patient.id);
  const maritalStatuses = await readMaritalStatuses(db, viewer, patientIds);
  return visits.map((full) => {
    const { id, firstName, middleName, lastName, gender, birthDate: dob } = full.patient;
    const maritalStatus = maritalStatuses.get(id) ?? null;
    return {
      ...factsOf(full),
      version: full.visit.version,
      patientId: id,
      isReadOnly: full.patient.copyOf !== null,
      patientInfo: { firstName, middleName, lastName, gender, dob, maritalStatus },
    };
  });
}

async function list(
  db: Database,
  viewer: Viewer,
  filter: SQL | undefined,
  listing: Listing,
): Promise<Page<Appointment>> {
  const where = and(eq(appointments.practiceId, viewer.practiceId), filter);
  const data = await present(db, viewer, await readVisits(db, where, listing));
  return toPage(data, await db.$count(appointments, where), listing);
}

function matching(query: AppointmentQuery, now: Date): SQL | undefined {
  const { startDate, endDate, providerId, branchId, status, period } = query;
  return and(
    startDate ? gte(appointments.date, startDate) : undefined,
    endDate ? lte(appointments.date, endDate) : undefined,
    providerId ? eq(appointments.providerId, providerId) : undefined,
    branchId ? eq(appointments.branchId, branchId) : undefined,
    status ? undefined : ne(appointments.status, 'cancelled'),
    status && status !== 'any' ? eq(appointments.status, status) : undefined,
    period && inPeriod(period, now),
  );
}

async function presentOne(
  call: Audited & { scope: Viewer },
  visit: FullVisit,
): Promise<Appointment> {
  const presented = await present(call.db, call.scope, [visit]);
  await auditShown(call, null, presented);
  return only(presented);
}

export const appointmentRoutes = implement(contract, {
  async createAppointment(call) {
    const { scope, body } = call;
    const booked = await acting(call, (act) => bookVisit(act, scope.practiceId, body));
    return presentOne(call, booked);
  },

  listAppointments: ({ db, scope, query, now }) => list(db, scope, matching(query, now), query),

  async getAppointment(call) {
    const { db, scope, params } = call;
    const found = await readVisit(db, params.id, eq(appointments.practiceId, scope.practiceId));
    return presentOne(call, found);
  },

  async updateAppointment(call) {
    const { scope, params, body } = call;
    const changed = await acting(call, (act) =>
      changeVisit(act, scope.practiceId, params.id, body),
    );
    return presentOne(call, changed);
  },

  async deleteAppointment(call) {
    const { scope, params } = call;
    const { visit } = await acting(call, (act) =>
      changeVisit(act, scope.practiceId, params.id, { status: 'cancelled' }),
    );
    await auditShown(call, null, [visit]);
    return DONE;
  },

  listChartAppointments({ db, scope, query, now }) {
    const filter = and(eq(appointments.patientId, scope.patientId), inPeriod(query.period, now));
    return list(db, scope, filter, nearestFirst(query));
  },
});
