import * as z from 'zod/mini';
import { reads, thePatient } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { withheld } from '@core/contract/record-shapes';
import { day, done, id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import { requiredLine } from '@core/rules/text';

export const DOSE_STATUSES = { taken: 'Taken', skipped: 'Skipped' } as const;

export type DoseStatus = keyof typeof DOSE_STATUSES;

export const doseStatus = oneOf(DOSE_STATUSES);

const markForm = z.object({
  medicationId: id,
  /** The patient's own day. */
  date: requiredDate('Enter a date'),
  /** Which of that day's doses, as the schedule names it. */
  slot: requiredLine('Say which dose'),
  /** Null takes the mark back. */
  status: z.nullable(doseStatus),
});

export type MarkForm = z.output<typeof markForm>;

export type DoseMark = MarkForm & { status: DoseStatus };

const counts = { due: z.nullable(z.number()), taken: z.number(), skipped: z.number() };

const topic: Topic = { chapter: 'Health profile', subject: 'the log of doses' };

export const doses = endpoints(topic, {
  markDose: {
    method: 'PUT',
    path: '/patient/dose-marks',
    summary: 'Mark a dose of today or an earlier day as taken or skipped, or take the mark back',
    access: thePatient,
    body: markForm,
    response: done,
  },
  getDoseLog: {
    method: 'GET',
    path: '/charts/{patientId}/doses/{medicationId}',
    summary:
      'How many doses of a medication were due, taken and skipped on each day. It gives the last four weeks unless told otherwise.',
    access: reads('medication-statements'),
    query: z.object({
      from: z.optional(requiredDate('Enter a date')),
      to: z.optional(requiredDate('Enter a date')),
    }),
    response: z.union([
      z.object({
        withheld: z.literal(false),
        ...counts,
        days: z.array(z.object({ date: day, ...counts })),
      }),
      withheld,
    ]),
  },
});
