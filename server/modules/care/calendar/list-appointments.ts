import { and, count, eq, gte, lte, ne, type SQL } from 'drizzle-orm';
import type {
  Appointment,
  AppointmentQuery,
  Period,
} from '@core/care/calendar/appointment-contract';
import type { VisitStatus } from '@core/care/calendar/visit-status';
import { toPage, type Page, type SortOrder } from '@core/contract/paging';
import { inOrder, sliceOf, type Slice } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { accounts } from '@server/db/schema/accounts';
import { appointments, visitTypes } from '@server/db/schema/calendar';
import { patients } from '@server/db/schema/patients';
import { branches, memberships, practices } from '@server/db/schema/practices';
import type { StaffScope } from '@server/http/scope';
import { readMaritalStatuses } from './marital-status';
import { inPeriod, meetingUrlOf } from './read-visits';
import { countFormsOwed } from './visit-forms';

export type Viewer = Omit<StaffScope, 'rights'>;

/** Without a status, cancelled visits are left out. */
export type Listing = AppointmentQuery & { id?: string; patientId?: string };

interface Filter extends Pick<
  Listing,
  'id' | 'patientId' | 'startDate' | 'endDate' | 'providerId' | 'branchId'
> {
  practiceId: string;
  now: Date;
}

interface Shape {
  status: VisitStatus | 'any' | undefined;
  period: Period | undefined;
  orderBy: SortOrder;
}

function matching(filter: Given<Filter>, { status, period }: Shape): SQL | undefined {
  const { id, patientId, startDate, endDate, providerId, branchId } = filter;
  return and(
    eq(appointments.practiceId, filter.practiceId),
    id ? eq(appointments.id, id) : undefined,
    patientId ? eq(appointments.patientId, patientId) : undefined,
    startDate ? gte(appointments.date, startDate) : undefined,
    endDate ? lte(appointments.date, endDate) : undefined,
    providerId ? eq(appointments.providerId, providerId) : undefined,
    branchId ? eq(appointments.branchId, branchId) : undefined,
    status ? undefined : ne(appointments.status, 'cancelled'),
    status && status !== 'any' ? eq(appointments.status, status) : undefined,
    period && inPeriod(period, filter.now),
  );
}

const selectPage = prepared((db, given: Given<Filter & Slice>, shape: Shape) =>
  db
    .select({
      id: appointments.id,
      appointmentDate: appointments.date,
      startTime: appointments.startTime,
      endTime: appointments.endTime,
      timeZone: branches.timeZone,
      startsAt: appointments.startsAt,
      endsAt: appointments.endsAt,
      status: appointments.status,
      providerId: appointments.providerId,
      providerName: accounts.displayName,
      branchId: appointments.branchId,
      branchName: branches.name,
      visitTypeId: appointments.visitTypeId,
      visitTypeName: visitTypes.name,
      colour: visitTypes.colour,
      priceCents: appointments.priceCents,
      currency: practices.currency,
      bufferMinutes: appointments.bufferMinutes,
      isVideo: appointments.isVideo,
      providerUrl: memberships.meetingUrl,
      seriesId: appointments.seriesId,
      onlineBookingId: appointments.onlineBookingId,
      cancelledAt: appointments.cancelledAt,
      cancelledFor: appointments.cancelledFor,
      cancelledByName: appointments.cancelledByName,
      isCancelledLate: appointments.isCancelledLate,
      version: appointments.version,
      patientId: appointments.patientId,
      copyOf: patients.copyOf,
      firstName: patients.firstName,
      middleName: patients.middleName,
      lastName: patients.lastName,
      gender: patients.gender,
      dob: patients.birthDate,
    })
    .from(appointments)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .innerJoin(branches, eq(branches.id, appointments.branchId))
    .innerJoin(practices, eq(practices.id, appointments.practiceId))
    .innerJoin(memberships, eq(memberships.id, appointments.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .leftJoin(visitTypes, eq(visitTypes.id, appointments.visitTypeId))
    .where(matching(given, shape))
    .orderBy(
      ...inOrder(shape.orderBy, appointments.startsAt, appointments.providerId, appointments.id),
    )
    .limit(given.limit)
    .offset(given.offset),
);

const countMatching = prepared((db, given: Given<Filter>, shape: Shape) =>
  db.select({ total: count() }).from(appointments).where(matching(given, shape)),
);

function toAppointment(
  row: Awaited<ReturnType<typeof selectPage>>[number],
  maritalStatus: string | null,
  formsOwed: number,
): Appointment {
  const { firstName, middleName, lastName, gender, dob, cancelledAt, cancelledFor } = row;
  return {
    id: row.id,
    appointmentDate: row.appointmentDate,
    startTime: row.startTime,
    endTime: row.endTime,
    timeZone: row.timeZone,
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    status: row.status,
    providerId: row.providerId,
    providerName: row.providerName,
    branchId: row.branchId,
    branchName: row.branchName,
    visitTypeId: row.visitTypeId,
    visitTypeName: row.visitTypeName,
    colour: row.colour,
    priceCents: row.priceCents,
    currency: row.currency,
    bufferMinutes: row.bufferMinutes,
    isVideo: row.isVideo,
    meetingUrl: meetingUrlOf(row, row.providerUrl),
    seriesId: row.seriesId,
    formsOwed,
    isBookedOnline: row.onlineBookingId !== null,
    cancellation: cancelledAt &&
      cancelledFor && {
        at: cancelledAt.toISOString(),
        for: cancelledFor,
        byName: row.cancelledByName,
        isLate: row.isCancelledLate,
      },
    version: row.version,
    patientId: row.patientId,
    isReadOnly: row.copyOf !== null,
    patientInfo: { firstName, middleName, lastName, gender, dob, maritalStatus },
  };
}

/** The viewer's own practice's visits, as staff see them. */
export async function listAppointments(
  db: Database,
  viewer: Viewer,
  { status, period, orderBy, page, pageSize, ...narrowing }: Listing,
  now: Date,
): Promise<Page<Appointment>> {
  const filter = { ...narrowing, practiceId: viewer.practiceId, now };
  const shape = { status, period, orderBy };
  const rows = await selectPage(db, { ...filter, ...sliceOf({ page, pageSize }) }, shape);
  const statuses = await readMaritalStatuses(
    db,
    viewer,
    rows.map(({ patientId }) => patientId),
  );
  const owedBy = await countFormsOwed(db, viewer.practiceId, rows);
  const isWhole = page === 1 && rows.length < pageSize;
  return toPage(
    rows.map((row) => toAppointment(row, statuses.get(row.patientId) ?? null, owedBy(row))),
    isWhole ? rows.length : only(await countMatching(db, filter, shape)).total,
    { page, pageSize },
  );
}
