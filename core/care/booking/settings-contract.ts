import * as z from 'zod/mini';
import { MOST_NOTICE_HOURS } from '@core/care/calendar/rules';
import { wholeBetween } from '@core/care/calendar/visit-type';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { bookingAddress } from './rules';

const MOST_LEAD_HOURS = 14 * 24;

export const bookingSettingsForm = z.object({
  isPublic: z.boolean('Say whether the booking page is on'),
  address: bookingAddress,
  /** How long before its start a patient may still book a visit. */
  leadHours: wholeBetween(1, MOST_LEAD_HOURS),
  /** How long before its start a patient may still move or cancel one. */
  noticeHours: wholeBetween(0, MOST_NOTICE_HOURS),
});

const settings = z.extend(bookingSettingsForm, {
  ...versioned,
  /** The page's full address, less `address`. */
  baseUrl: z.string(),
  /** How many visit types the page can offer. */
  typesOffered: z.number(),
  sendsMail: z.boolean(),
});

export type BookingSettings = z.output<typeof settings>;

const topic: Topic = { chapter: 'Booking', subject: 'the rules for booking' };

export const bookingSettings = endpoints(topic, {
  getBookingSettings: {
    method: 'GET',
    path: '/practice/booking',
    summary: 'The public booking page and the notice that patients must give',
    access: staffWith('manage-practice'),
    response: settings,
  },
  setBookingSettings: {
    method: 'PUT',
    keyed: true,
    path: '/practice/booking',
    summary: 'Turn the public booking page on or off, and set its address and the notice',
    access: staffWith('manage-practice'),
    body: z.extend(bookingSettingsForm, againstVersion),
    response: settings,
  },
});
