import * as z from 'zod/mini';
import { staffWith, thePatient } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { PARTS_OF_DAY, wish } from './waiting';

const onBranchClock = z.object({ date: day, startTime: z.string() });

const wait = z.object({
  id,
  patientId: id,
  patientName: z.string(),
  practiceName: z.string(),
  visitTypeName: maybeText,
  providerName: maybeText,
  branchName: maybeText,
  partOfDay: oneOf(PARTS_OF_DAY),
  lastDate: day,
  addedAt: instant,
  /** The visit that an earlier time would replace. */
  replaces: z.nullable(z.extend(onBranchClock, { appointmentId: id })),
  offer: z.nullable(
    z.extend(onBranchClock, {
      timeZone: z.string(),
      providerName: z.string(),
      branchName: z.string(),
      expiresAt: instant,
    }),
  ),
});

export type Wait = z.output<typeof wait>;

const listing = {
  method: 'GET',
  query: z.object({ page: pageNumber, pageSize }),
  response: pageOf(wait),
} as const;

const topic: Topic = { chapter: 'Booking', subject: 'the waiting list', toldToPatient: 'visits' };

export const waitingList = endpoints(topic, {
  listWaits: {
    ...listing,
    path: '/providers/waiting-list',
    summary: 'Who waits for a time, the longest first',
    access: staffWith('view-appointments'),
  },
  addWait: {
    method: 'POST',
    path: '/providers/waiting-list',
    summary: 'Put a patient on the waiting list',
    access: staffWith('manage-appointments'),
    body: z.extend(wish, { patientId: z.uuid('Say which patient this is for') }),
    response: wait,
  },
  answerOffer: {
    method: 'POST',
    path: '/providers/waiting-list/{waitId}/answer',
    summary: 'Book the offered time for the patient, or pass it on',
    access: staffWith('manage-appointments'),
    body: z.object({ accept: z.boolean('Say whether the time is wanted') }),
    response: done,
  },
  removeWait: {
    method: 'DELETE',
    path: '/providers/waiting-list/{waitId}',
    summary: 'Take a patient off the waiting list',
    access: staffWith('manage-appointments'),
    response: done,
  },
  listOwnWaits: {
    ...listing,
    path: '/patients/appointment-waits',
    summary: 'One’s own places on waiting lists',
    access: thePatient,
  },
  addOwnWait: {
    method: 'POST',
    path: '/patients/appointment-waits',
    summary: 'Wait for an earlier time than a visit’s, or for one with a provider at a branch',
    access: thePatient,
    body: wish,
    response: wait,
  },
  answerOwnOffer: {
    method: 'POST',
    path: '/patients/appointment-waits/{waitId}/answer',
    summary: 'Take the offered time, or pass it on',
    access: thePatient,
    body: z.object({ accept: z.boolean('Say whether the time is wanted') }),
    response: done,
  },
  removeOwnWait: {
    method: 'DELETE',
    path: '/patients/appointment-waits/{waitId}',
    summary: 'Leave a waiting list',
    access: thePatient,
    response: done,
  },
});
