import * as z from 'zod/mini';
import { chartWith, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize, sortOrder } from '@core/contract/paging';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { GENDERS } from '@core/people/gender';
import { oneOf } from '@core/rules/choice';
import { optionalDate } from '@core/rules/date';
import { clockTime, endsAfterStart, scheduleDate } from './rules';
import { VISIT_STATUSES } from './visit-status';
import { VISIT_COLOURS } from './visit-type';

/** What both sides see of a visit. The date and times are on the branch's clock. */
export const visitFacts = z.object({
  id,
  appointmentDate: day,
  startTime: z.string(),
  endTime: z.string(),
  timeZone: z.string(),
  startsAt: instant,
  endsAt: instant,
  status: oneOf(VISIT_STATUSES),
  providerId: id,
  providerName: z.string(),
  branchId: id,
  branchName: z.string(),
  visitTypeId: z.nullable(id),
  visitTypeName: maybeText,
  priceCents: z.nullable(z.number()),
  currency: z.string(),
  isVideo: z.boolean(),
  /** The provider's own, for a video visit that is booked. */
  meetingUrl: maybeText,
});

export type VisitFacts = z.output<typeof visitFacts>;

const appointment = z.extend(visitFacts, {
  version: z.number(),
  patientId: id,
  colour: z.nullable(oneOf(VISIT_COLOURS)),
  bufferMinutes: z.number(),
  seriesId: z.nullable(id),
  /** By its patient, while the visit is booked or they have arrived. */
  formsOwed: z.number(),
  isBookedOnline: z.boolean(),
  cancellation: z.nullable(
    z.object({
      at: instant,
      /** Whose wish it was. */
      for: z.enum(['patient', 'practice']),
      /** Null when it was cancelled through an emailed link. */
      byName: maybeText,
      isLate: z.boolean(),
    }),
  ),
  /** The patient has stopped sharing with the practice, and the visit is part of its copy. */
  isReadOnly: z.boolean(),
  patientInfo: z.object({
    firstName: z.string(),
    middleName: maybeText,
    lastName: z.string(),
    gender: z.nullable(oneOf(GENDERS)),
    dob: day,
    /** From social history: null without the right to view charts, and when that is withheld. */
    maritalStatus: maybeText,
  }),
});

export type Appointment = z.output<typeof appointment>;

/** A visit is upcoming while it is open and its end has not passed. */
const period = z.enum(['upcoming', 'past'], 'Choose one of: upcoming, past');
export type Period = z.output<typeof period>;

export const byPeriod = z.object({
  period: z._default(period, 'upcoming'),
  page: pageNumber,
  pageSize,
});

const appointmentQuery = z
  .object({
    startDate: z.optional(optionalDate()),
    endDate: z.optional(optionalDate()),
    orderBy: z._default(sortOrder, 'asc'),
    providerId: z.optional(id),
    branchId: z.optional(id),
    /** Left out, it is every status but cancelled. */
    status: z.optional(oneOf({ ...VISIT_STATUSES, any: 'Any' })),
    period: z.optional(period),
    page: pageNumber,
    pageSize,
  })
  .check(
    z.refine(({ startDate, endDate }) => !startDate || !endDate || startDate <= endDate, {
      path: ['endDate'],
      error: 'The end date must not be before the start date',
    }),
  );

export type AppointmentQuery = z.output<typeof appointmentQuery>;

export const booking = z.object({
  patientId: z.uuid('Say which patient this is for'),
  /** Left out of a new visit, it is the caller. */
  providerId: z.optional(id),
  /** Left out of a new visit, it is the provider's first branch. */
  branchId: z.optional(id),
  appointmentDate: scheduleDate,
  startTime: clockTime,
  /** It may be left out of a visit that has a type. */
  endTime: z.optional(clockTime),
  visitTypeId: z.optional(z.nullable(id)),
  allowClash: z.optional(z.boolean('Say whether to allow a clash')),
});

export type Booking = z.output<typeof booking>;

const VERSION = 'Send the version that you read';
export const change = z.extend(z.partial(booking), {
  status: z.optional(oneOf(VISIT_STATUSES)),
  /** With `cancelled`: the patient asked for it, so it may count as late. */
  isPatientsWish: z.optional(z.boolean('Say whether the patient asked for it')),
  version: z.optional(z.int(VERSION)),
});

export type AppointmentChange = z.output<typeof change>;

const topic: Topic = {
  chapter: 'Calendar',
  introduction: 'Visits, working hours and time off.',
  subject: 'visits',
  toldToPatient: 'visits',
};

export const appointments = endpoints(topic, {
  createAppointment: {
    method: 'POST',
    path: '/providers/appointments',
    summary: 'Book a visit. A clash answers 409 unless `allowClash` is true.',
    access: staffWith('manage-appointments'),
    body: booking.check(endsAfterStart),
    response: appointment,
  },
  listAppointments: {
    method: 'GET',
    path: '/providers/appointments',
    summary: "The practice's visits by start. Both dates are included.",
    access: staffWith('view-appointments'),
    query: appointmentQuery,
    response: pageOf(appointment),
  },
  getAppointment: {
    method: 'GET',
    path: '/providers/appointments/{id}',
    summary: 'One visit',
    access: staffWith('view-appointments'),
    response: appointment,
  },
  updateAppointment: {
    method: 'PUT',
    keyed: true,
    path: '/providers/appointments/{id}',
    summary: 'Move a visit or change its status. A new start with no end keeps the length.',
    access: staffWith('manage-appointments'),
    body: change,
    response: appointment,
  },
  deleteAppointment: {
    method: 'DELETE',
    path: '/providers/appointments/{id}',
    summary: 'Cancel a visit. It stays on record, and can be restored.',
    access: staffWith('manage-appointments'),
    response: done,
  },
  listChartAppointments: {
    method: 'GET',
    path: '/patients/appointments/{patientId}',
    summary: "One patient's visits to the practice, nearest first",
    access: chartWith('view-appointments'),
    query: byPeriod,
    response: pageOf(appointment),
  },
});
