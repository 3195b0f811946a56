import * as z from 'zod/mini';
import { chosenTime, openings, openingsQuery } from '@core/care/calendar/openings';
import { anyone } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { id, instant, maybeText } from '@core/contract/shapes';

const linkedVisit = z.object({
  id,
  /** A time that is `held` is not yet a visit. */
  status: z.enum(['held', 'requested', 'booked', 'cancelled', 'over']),
  firstName: z.string(),
  startsAt: instant,
  endsAt: instant,
  timeZone: z.string(),
  providerName: z.string(),
  branchAddress: z.string(),
  branchPhone: z.string(),
  isVideo: z.boolean(),
  meetingUrl: maybeText,
  /** Until when it can be moved or cancelled here. Null once it cannot. */
  changeableUntil: z.nullable(instant),
  /** Where the person's outstanding forms are filled in. */
  formsUrl: maybeText,
});

export type LinkedVisit = z.output<typeof linkedVisit>;

const linked = z.object({
  practiceName: z.string(),
  /** Set while the times wait to be confirmed. */
  hold: z.nullable(
    z.object({
      reason: z.enum(['booking', 'offer']),
      expiresAt: instant,
      /** The start of the visit whose place an offered time would take. */
      replaces: z.nullable(instant),
    }),
  ),
  visits: z.array(linkedVisit),
});

export type Linked = z.output<typeof linked>;

const TOKEN = 'Send the token from the link';
const token = z.object({ token: z.string(TOKEN).check(z.maxLength(2000, TOKEN)) });
const ofVisit = z.extend(token, { visitId: id });

const topic: Topic = {
  chapter: 'Booking',
  subject: 'visits',
  stranger: 'Someone with a link to the visit',
  events: {
    confirmByLink: 'Confirmed a visit',
    moveByLink: 'Moved a visit',
    cancelByLink: 'Cancelled a visit',
  },
};

// Each is a POST: a token stays out of logs, and a mail scanner that fetches the link changes nothing.
const byLink = { method: 'POST', access: anyone, response: linked } as const;

export const visitLinks = endpoints(topic, {
  openVisitLink: {
    ...byLink,
    path: '/booking/link',
    summary: 'The visits or held times behind an emailed link. It changes nothing.',
    body: token,
  },
  confirmByLink: {
    ...byLink,
    path: '/booking/link/confirmation',
    summary: 'Book the held times. A second call answers as the first.',
    body: token,
  },
  releaseByLink: {
    ...byLink,
    path: '/booking/link/release',
    summary: 'Give up the held times',
    body: token,
    response: z.object({ success: z.literal(true) }),
  },
  getLinkOpenings: {
    ...byLink,
    path: '/booking/link/times',
    summary: 'A week of times to which the visit can be moved',
    body: z.extend(ofVisit, openingsQuery.shape),
    response: openings,
  },
  moveByLink: {
    ...byLink,
    path: '/booking/link/move',
    summary: 'Move the visit to a free time, within the practice’s notice',
    body: z.extend(ofVisit, { startsAt: chosenTime }),
  },
  cancelByLink: {
    ...byLink,
    path: '/booking/link/cancellation',
    summary: 'Cancel the visit, within the practice’s notice',
    body: ofVisit,
  },
});
