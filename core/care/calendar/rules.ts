import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
import { blankable } from '@core/rules/text';
import { isCalendarDate } from '@core/time/calendar-date';
import { DAY_MINUTES, toMinutes } from '@core/time/wall-clock';
import { overlaps, type Span } from './availability';
import { wholeBetween } from './visit-type';

export const USUAL_VISIT_MINUTES = 30;
/** Before the practice's notice runs out, so that the reminder can still be used to move the visit. */
export const REMINDER_HOURS = 24;
export const MOST_NOTICE_HOURS = 7 * 24;

/** What a patient may ask for. */
export const REQUESTS = {
  daysAhead: 90,
  daysListed: 7,
  openPerPractice: 3,
} as const;

const MOST_SHIFTS = 50;

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

export function isScheduleDate(text: string): boolean {
  return isCalendarDate(text) && text >= '2000' && text < '2100';
}

const DATE = 'Enter a real date, from 2000 to 2099';
export const scheduleDate = z
  .string(DATE)
  .check(z.refine(isScheduleDate, DATE), z.meta({ format: 'date' }));

const TIME = 'Enter a time, such as 09:30';
export const clockTime = z.string(TIME).check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, TIME));

export const ENDS_TOO_EARLY = 'The end must be after the start';
export const ENDS_TOO_LATE = 'A visit must end before midnight';

export const endsAfterStart = z.refine<Partial<Span>>(
  (span) => !span.startTime || !span.endTime || span.startTime < span.endTime,
  { path: ['endTime'], error: ENDS_TOO_EARLY },
);

export const repetition = z.object({
  everyWeeks: wholeBetween(1, 12),
  /** The first visit included. */
  count: wholeBetween(2, 52),
});

const LINK = 'Enter the whole link, starting with https://';

export const meetingLinkForm = z.object({
  meetingUrl: blankable(
    z.maxLength(500, 'Use 500 characters or fewer'),
    z.regex(/^(https:\/\/[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?([/?#][!#-;=?-~]*)?)?$/i, LINK),
  ),
});

export const visitForm = z
  .object({
    patientId: z.uuid('Choose a patient'),
    providerId: z.uuid('Choose a provider'),
    branchId: z.uuid('Choose a branch'),
    appointmentDate: scheduleDate,
    startTime: clockTime,
    minutes: z.string(),
    visitTypeId: z.nullable(id),
    /** Null for a single visit. */
    everyWeeks: z.nullable(z.string()),
    count: z.string(),
    /** When moving one of a series. */
    withFollowing: z.boolean(),
    allowClash: z.boolean(),
    skipClashes: z.boolean(),
  })
  .check(
    z.refine((visit) => toMinutes(visit.startTime) + Number(visit.minutes) < DAY_MINUTES, {
      path: ['minutes'],
      error: ENDS_TOO_LATE,
    }),
  );

export type VisitForm = z.output<typeof visitForm>;

const WEEKDAY = 'Enter a weekday from 1 (Monday) to 7 (Sunday)';
const shift = z
  .object({
    branchId: id,
    weekday: z.int(WEEKDAY).check(z.gte(1, WEEKDAY), z.lte(7, WEEKDAY)),
    startTime: clockTime,
    endTime: clockTime,
  })
  .check(endsAfterStart);

export const OVERLAPS = 'This overlaps other hours on the same day';

/** Hours at two branches are compared by the server, which knows their time zones. */
export const workingHoursForm = z.object({
  hours: z.array(shift, 'Send a list of working hours').check(
    z.maxLength(MOST_SHIFTS, { error: `Enter at most ${MOST_SHIFTS} periods`, abort: true }),
    z.superRefine((hours, context) => {
      for (const [index, each] of hours.entries()) {
        const earlier = hours
          .slice(0, index)
          .filter(
            ({ weekday, branchId }) => weekday === each.weekday && branchId === each.branchId,
          );
        if (earlier.some((other) => overlaps(each, other))) {
          context.addIssue({ code: 'custom', path: [index, 'startTime'], message: OVERLAPS });
        }
      }
    }),
  ),
});

const optionalTime = blankable(
  z.refine<string>((text) => text === '' || clockTime.safeParse(text).success, TIME),
);

/** Without times, it takes whole days. */
export const timeOffForm = z
  .object({
    providerId: id,
    /** For a day on which the whole practice is closed. */
    isForEveryone: z.optional(z.boolean('Say whether it is for every provider')),
    startDate: scheduleDate,
    startTime: z.optional(optionalTime),
    endDate: scheduleDate,
    endTime: z.optional(optionalTime),
  })
  .check(
    z.refine(
      (off) =>
        `${off.startDate} ${off.startTime ?? '00:00'}` < `${off.endDate} ${off.endTime ?? '24:00'}`,
      { path: ['endDate'], error: ENDS_TOO_EARLY },
    ),
  );
