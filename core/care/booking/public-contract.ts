import * as z from 'zod/mini';
import { chosenTime, openings, openingsQuery } from '@core/care/calendar/openings';
import { anyone } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { id, instant } from '@core/contract/shapes';
import { bookingAddress, contact, guardian, MOST_PEOPLE, person } from './rules';

const publicType = z.object({
  id,
  name: z.string(),
  minutes: z.number(),
  bufferMinutes: z.number(),
  priceCents: z.nullable(z.number()),
  isVideo: z.boolean(),
  offers: z.array(z.object({ providerId: id, branchId: id })),
});

export type PublicType = z.output<typeof publicType>;

const page = z.object({
  practiceName: z.string(),
  phone: z.string(),
  noticeHours: z.number(),
  currency: z.string(),
  visitTypes: z.array(publicType),
  providers: z.array(z.object({ id, name: z.string() })),
  branches: z.array(z.object({ id, name: z.string(), address: z.string() })),
});

export type BookingPage = z.output<typeof page>;

const PEOPLE = `Book for 1 to ${MOST_PEOPLE} people`;

const hold = z.extend(contact, {
  /** The caller's own. Sending it again replaces the earlier hold, as after a mistyped email. */
  id,
  address: bookingAddress,
  visitTypeId: id,
  /** Who books, when the visits are for children. */
  guardian: z.nullable(guardian),
  visits: z
    .array(z.extend(person, { startsAt: chosenTime, providerId: id, branchId: id }), PEOPLE)
    .check(z.minLength(1, PEOPLE), z.maxLength(MOST_PEOPLE, PEOPLE)),
});

export type Hold = z.output<typeof hold>;

const topic: Topic = {
  chapter: 'Booking',
  introduction: 'The public booking page, the links in emails about visits, and the waiting list.',
  subject: 'the booking page',
};

export const publicBooking = endpoints(topic, {
  getBookingPage: {
    method: 'GET',
    path: '/booking/page',
    summary: 'What a practice offers to new patients. A page that is turned off answers 404.',
    access: anyone,
    query: z.object({ address: bookingAddress }),
    response: page,
  },
  getPublicOpenings: {
    method: 'GET',
    path: '/booking/times',
    summary: 'A week of free times for a visit type',
    access: anyone,
    query: z.extend(openingsQuery, {
      address: bookingAddress,
      visitTypeId: id,
      providerId: z.optional(id),
      branchId: z.optional(id),
    }),
    response: openings,
  },
  holdTimes: {
    method: 'POST',
    path: '/booking/holds',
    summary: 'Hold a time for each person, and email the link that confirms them',
    access: anyone,
    body: hold,
    response: z.object({ expiresAt: instant }),
  },
});
