import * as z from 'zod/mini';
import { thePatient } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, done, id, instant } from '@core/contract/shapes';
import { byPeriod, visitFacts } from './appointment-contract';
import { chosenTime, openings, openingsQuery } from './openings';
import { clockTime, scheduleDate } from './rules';

const ownVisit = z.extend(visitFacts, {
  practiceName: z.string(),
  branchAddress: z.string(),
  branchPhone: z.string(),
  canCancel: z.boolean(),
  /** Until when it can be moved or cancelled here. Null once it cannot. */
  changeableUntil: z.nullable(instant),
});

export type OwnVisit = z.output<typeof ownVisit>;

const visitOption = z.object({
  practiceName: z.string(),
  currency: z.string(),
  providerId: id,
  providerName: z.string(),
  branchId: id,
  branchName: z.string(),
  visitTypes: z.array(
    z.object({
      id,
      name: z.string(),
      minutes: z.number(),
      priceCents: z.nullable(z.number()),
      isVideo: z.boolean(),
    }),
  ),
});

export type VisitOption = z.output<typeof visitOption>;

const freeTimes = z.object({
  timeZone: z.string(),
  /** The days between which a visit can be requested. */
  firstDate: day,
  lastDate: day,
  days: z.array(z.object({ date: day, startTimes: z.array(z.string()) })),
});

export type FreeTimes = z.output<typeof freeTimes>;

const visitRequest = z.object({
  providerId: id,
  branchId: id,
  appointmentDate: scheduleDate,
  startTime: clockTime,
  visitTypeId: z.optional(id),
});

export type VisitRequest = z.output<typeof visitRequest>;

const topic: Topic = { chapter: 'Calendar', subject: 'visits' };

export const visits = endpoints(topic, {
  listOwnVisits: {
    method: 'GET',
    path: '/patients/appointments',
    summary: "One's own visits at every practice, nearest first",
    access: thePatient,
    query: byPeriod,
    response: pageOf(ownVisit),
  },
  listVisitOptions: {
    method: 'GET',
    path: '/patients/appointment-options',
    summary: "Whom one can ask to see, and where: the providers with hours at one's practices",
    access: thePatient,
    query: z.object({ page: pageNumber, pageSize }),
    response: pageOf(visitOption),
  },
  getFreeTimes: {
    method: 'GET',
    path: '/patients/appointment-times',
    summary: "A week of a provider's free times at a branch",
    access: thePatient,
    query: z.object({
      providerId: id,
      branchId: id,
      visitTypeId: z.optional(id),
      startDate: z.optional(scheduleDate),
    }),
    response: freeTimes,
  },
  requestVisit: {
    method: 'POST',
    path: '/patients/appointments',
    summary: 'Ask for a free time. It is held until the practice answers.',
    access: thePatient,
    body: visitRequest,
    response: ownVisit,
  },
  getOwnOpenings: {
    method: 'GET',
    path: '/patients/appointments/{appointmentId}/times',
    summary: 'A week of times to which a visit can be moved',
    access: thePatient,
    query: openingsQuery,
    response: openings,
  },
  moveOwnVisit: {
    method: 'PUT',
    path: '/patients/appointments/{appointmentId}',
    summary: 'Move a visit to a free time with the same provider, within the practice’s notice',
    access: thePatient,
    body: z.object({ startsAt: chosenTime }),
    response: ownVisit,
  },
  cancelOwnVisit: {
    method: 'DELETE',
    path: '/patients/appointments/{appointmentId}',
    summary: 'Cancel a visit within the practice’s notice, or a request before it starts',
    access: thePatient,
    response: done,
  },
});
