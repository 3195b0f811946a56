import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { atMost } from '@core/rules/text';
import { namedMeasure } from './contract';
import { DIRECTIONS } from './trial';

export const OUTCOMES = {
  met: 'Met',
  'not-met': 'Not met',
  'not-taken': 'Not taken',
  lost: 'Lost to follow-up',
  unclear: 'Cannot tell',
  running: 'Running',
} as const;

export type Outcome = keyof typeof OUTCOMES;

const outcomeGroup = z.object({
  /** Names the group in `/trial-outcomes/patients`. */
  key: z.string(),
  treatment: z.string(),
  measure: namedMeasure,
  direction: oneOf(DIRECTIONS),
  total: z.number(),
  counts: z.record(oneOf(OUTCOMES), z.number()),
  /** Of the trials that were met or not met, and have a change. */
  changes: z.nullable(
    z.object({
      count: z.number(),
      least: z.number(),
      lowerQuartile: z.number(),
      median: z.number(),
      upperQuartile: z.number(),
      most: z.number(),
    }),
  ),
});

export type OutcomeGroup = z.output<typeof outcomeGroup>;

const outcomePatient = z.object({
  trialId: id,
  patientId: id,
  patientName: z.string(),
  title: z.string(),
  reviewOn: day,
  outcome: oneOf(OUTCOMES),
  measure: namedMeasure,
  change: z.nullable(z.number()),
});

export type OutcomePatient = z.output<typeof outcomePatient>;

const access = staffWith('view-charts');
const paged = { page: pageNumber, pageSize };

const topic: Topic = { chapter: 'Care', subject: 'trial outcomes' };

export const outcomes = endpoints(topic, {
  listOutcomes: {
    method: 'GET',
    path: '/trial-outcomes',
    summary:
      "How the practice's trials ended, by treatment and measure. This is observation, with no control group.",
    access,
    query: z.object(paged),
    response: pageOf(outcomeGroup),
  },
  listOutcomePatients: {
    method: 'GET',
    path: '/trial-outcomes/patients',
    summary: 'The trials behind a number of the outcomes, with their patients',
    access,
    query: z.object({
      group: z.optional(z.string('Enter text').check(atMost(1000))),
      outcome: z.optional(oneOf(OUTCOMES)),
      ...paged,
    }),
    response: pageOf(outcomePatient),
  },
});
