import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { day, id } from '@core/contract/shapes';
import { booking, change } from './appointment-contract';
import { endsAfterStart, repetition } from './rules';

const series = z.extend(booking, {
  ...repetition.shape,
  skipClashes: z.optional(z.boolean('Say whether to leave out the dates that clash')),
});

export type SeriesBooking = z.output<typeof series>;

const bookedSeries = z.object({ seriesId: id, dates: z.array(day), skipped: z.array(day) });

export type BookedSeries = z.output<typeof bookedSeries>;

const topic: Topic = { chapter: 'Calendar', subject: 'visits', toldToPatient: 'visits' };

export const visitSeries = endpoints(topic, {
  bookSeries: {
    method: 'POST',
    path: '/providers/appointment-series',
    summary:
      'Book a visit that repeats at one time on the branch’s clock. Any clash answers 409 and books nothing, unless `skipClashes` or `allowClash` is true.',
    access: staffWith('manage-appointments'),
    body: series.check(endsAfterStart),
    response: bookedSeries,
  },
  changeFollowing: {
    method: 'PUT',
    keyed: true,
    path: '/providers/appointments/{id}/following',
    summary:
      'Move or cancel a visit and the booked ones after it in its series. A new date moves each by as many days.',
    access: staffWith('manage-appointments'),
    body: z.extend(change, {
      status: z.optional(z.literal('cancelled', 'A series can only be moved or cancelled')),
    }),
    response: z.object({ changed: z.number() }),
  },
});
