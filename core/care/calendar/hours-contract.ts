import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { day, done, id, maybeText } from '@core/contract/shapes';
import { optionalDate } from '@core/rules/date';
import { meetingLinkForm, timeOffForm, workingHoursForm } from './rules';
import { visitType } from './visit-type-contract';

const span = { startTime: z.string(), endTime: z.string() };

const provider = z.object({
  id,
  name: z.string(),
  /** Someone who no longer takes visits is listed for the sake of those they have. */
  isBookable: z.boolean(),
  branchIds: z.array(id),
  meetingUrl: maybeText,
  hours: z.array(z.object({ branchId: id, weekday: z.number(), ...span })),
  /** Of the hours. */
  ...versioned,
});

export type CalendarProvider = z.output<typeof provider>;

const calendarSetup = z.object({
  /** The caller's own come first. */
  branches: z.array(z.object({ id, name: z.string(), timeZone: z.string() })),
  providers: z.array(provider),
  visitTypes: z.array(visitType),
  waitingRequests: z.number(),
});

export type CalendarSetup = z.output<typeof calendarSetup>;

const timeOff = z.object({ id, providerId: id, startDate: day, endDate: day, ...span });

export type TimeOff = z.output<typeof timeOff>;

const topic: Topic = { chapter: 'Calendar', subject: 'working hours' };

export const schedule = endpoints(topic, {
  getCalendarSetup: {
    method: 'GET',
    path: '/providers/calendar',
    summary: 'The branches, the visit types, the providers and their working hours',
    access: staffWith('view-appointments'),
    response: calendarSetup,
  },
  setWorkingHours: {
    method: 'PUT',
    keyed: true,
    path: '/providers/working-hours/{providerId}',
    summary: "Replace a provider's weekly hours at every branch",
    access: staffWith('manage-appointments'),
    body: z.safeExtend(workingHoursForm, againstVersion),
    response: done,
  },
  setMeetingLink: {
    method: 'PUT',
    path: '/providers/meeting-link/{providerId}',
    summary: "Set the link to a provider's own video room, or clear it with null",
    access: staffWith('manage-appointments'),
    body: meetingLinkForm,
    response: done,
  },
  listTimeOff: {
    method: 'GET',
    path: '/providers/time-off',
    summary: 'Time off that touches the given dates, earliest first',
    access: staffWith('view-appointments'),
    query: z.object({
      startDate: z.optional(optionalDate()),
      endDate: z.optional(optionalDate()),
      providerId: z.optional(id),
      page: pageNumber,
      pageSize,
    }),
    response: pageOf(timeOff),
  },
  addTimeOff: {
    method: 'POST',
    path: '/providers/time-off',
    summary: 'Add time off. Visits that fall in it stay, and are counted.',
    access: staffWith('manage-appointments'),
    body: timeOffForm,
    response: z.extend(timeOff, { visitsAffected: z.number() }),
  },
  removeTimeOff: {
    method: 'DELETE',
    path: '/providers/time-off/{timeOffId}',
    summary: 'Remove time off',
    access: staffWith('manage-appointments'),
    response: done,
  },
});
