import * as z from 'zod/mini';
import { inPerson, reads, thePatient } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { withheld } from '@core/contract/record-shapes';
import { day, done, id, maybeText } from '@core/contract/shapes';
import { doseStatus } from '@core/record/doses/contract';
import { DAY_PARTS } from '@core/record/doses/day-parts';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import { requiredLine } from '@core/rules/text';

/** In the order in which they are shown. */
export const GROUPS = {
  ...DAY_PARTS,
  untimed: 'No set time',
  'some-days': 'Not every day',
  'as-written': 'Follow the directions as written',
  'as-needed': 'Only when needed',
  'not-today': 'Not today',
} as const;

export type Group = keyof typeof GROUPS;

const plannedDose = z.object({
  planId: id,
  /** The treatment's place in the plan, from 0. */
  index: z.int('Enter a whole number'),
  slot: requiredLine('Say which dose'),
});

export type PlannedDose = z.output<typeof plannedDose>;

const line = z.object({
  group: oneOf(GROUPS),
  /** Null for a plan's treatment that is not on the medication list. */
  medicationId: z.nullable(id),
  name: z.string(),
  /** The dose and how often, as they were written. */
  directions: z.string(),
  /** HH:mm, where a time was written. */
  clock: maybeText,
  /** The part of the day is Throughline's suggestion, since none was written. */
  isSuggested: z.boolean(),
  /** Which of the day's doses this is, where there are several. */
  place: z.nullable(z.object({ nth: z.number(), of: z.number() })),
  /** What a mark names this dose by. Null if it takes no mark. */
  slot: maybeText,
  /** What `takePlannedDose` names this dose by, where it is a plan's and not on the list. */
  planned: z.nullable(plannedDose),
  status: z.nullable(doseStatus),
  /** For what is not taken every day: the last earlier day on which it was marked as taken. */
  lastTakenOn: z.nullable(day),
  notes: z.array(z.string()),
  /** What the patient should ask about. */
  warnings: z.array(z.string()),
});

export type Line = z.output<typeof line>;

const toMeasure = z.object({
  name: z.string(),
  detail: z.string(),
  /** The patient's screen on which it is entered or explained. */
  screen: z.string(),
  isDone: z.boolean(),
});

export type ToMeasure = z.output<typeof toMeasure>;

const schedule = z.object({
  withheld: z.literal(false),
  /** The patient's. */
  today: day,
  days: z.array(z.object({ date: day, lines: z.array(line) })),
  /** As things stand today. */
  measures: z.array(toMeasure),
});

export type Schedule = z.output<typeof schedule>;

export const MOST_REMINDERS = 4;

export const reminderTime = z
  .string('Enter a time')
  .check(z.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, 'Enter a time, such as 08:00'));

const reminders = z.object({ times: z.array(z.string()), timeZone: z.string() });

export type Reminders = z.output<typeof reminders>;

const topic: Topic = { chapter: 'Care', subject: 'the daily schedule' };

export const today = endpoints(topic, {
  getSchedule: {
    method: 'GET',
    path: '/charts/{patientId}/schedule',
    summary:
      "What to take and when, and what to measure. It starts on the patient's today, or on `date`.",
    access: reads('medication-statements'),
    query: z.object({
      date: z.optional(requiredDate('Enter a date')),
      span: z._default(z.enum(['day', 'week'], 'Choose day or week'), 'day'),
    }),
    response: z.union([schedule, withheld]),
  },
  takePlannedDose: {
    method: 'POST',
    path: '/patient/planned-doses',
    summary:
      "Mark today's or yesterday's dose of a plan's treatment as taken, and add that to the medication list from that day unless it is there",
    access: thePatient,
    body: z.object({ ...plannedDose.shape, date: requiredDate('Enter a date') }),
    response: done,
  },
  getReminders: {
    method: 'GET',
    path: '/patient/reminders',
    summary: 'The times of day at which one is reminded by email',
    access: inPerson,
    response: reminders,
  },
  setReminders: {
    method: 'PUT',
    path: '/patient/reminders',
    summary: "Choose those times, in one's own time zone. None turns reminders off.",
    access: inPerson,
    body: z.object({
      times: z
        .array(reminderTime, 'Enter a list')
        .check(z.maxLength(MOST_REMINDERS, `Choose at most ${MOST_REMINDERS} times`)),
    }),
    response: reminders,
  },
});
