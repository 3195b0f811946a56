import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, done, id, maybeText } from '@core/contract/shapes';

const person = z.object({
  patientId: id,
  name: z.string(),
  birthDate: day,
  email: maybeText,
  phone: maybeText,
});

export type MatchedPerson = z.output<typeof person>;

const match = z.object({
  appointmentId: id,
  /** Null without the right to view appointments. */
  visit: z.nullable(z.object({ date: day, startTime: z.string() })),
  /** The chart that the booking made. */
  booked: person,
  /** `isSure` when the given names and the birth dates agree. */
  candidates: z.array(z.extend(person, { isSure: z.boolean() })),
});

export type BookingMatch = z.output<typeof match>;

const topic: Topic = { chapter: 'Merging', subject: 'charts that were made by online booking' };

export const bookingMatches = endpoints(topic, {
  listBookingMatches: {
    method: 'GET',
    path: '/providers/booking-matches',
    summary:
      'Charts made by online booking that may be a second one of a patient, soonest visit first',
    access: staffWith('edit-patients'),
    query: z.object({ page: pageNumber, pageSize }),
    response: pageOf(match),
  },
  settleBookingMatch: {
    method: 'POST',
    path: '/providers/booking-matches/{appointmentId}',
    summary:
      'Merge the booking’s chart into one of its candidates, or with a null `chartId` keep it apart. One that is not sure needs `isOnePerson`. An unknown email address, with its phone number and guardian, is taken over only with `isContactChecked`.',
    access: staffWith('edit-patients'),
    body: z.object({
      chartId: z.nullable(id),
      isOnePerson: z.optional(z.boolean('Say whether they are one person')),
      isContactChecked: z.optional(z.boolean('Say whether you have checked who booked')),
    }),
    response: done,
  },
});
