import * as z from 'zod/mini';
import { chartWith, reads, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { findings } from './findings';
import {
  closingForm,
  DECISIONS,
  DIRECTIONS,
  MEASURE_KINDS,
  newTrial,
  trialChanges,
  VERDICTS,
} from './trial';

export const namedMeasure = z.object({
  kind: oneOf(MEASURE_KINDS),
  code: z.string(),
  name: z.string(),
  /** Of every value in the answer. */
  unit: z.string(),
  /** For a form: only versions that are scored as this one count. */
  scoredAs: z.optional(z.number()),
});

export const trial = z.extend(findings, {
  id,
  ...versioned,
  title: z.string(),
  medicationId: z.nullable(id),
  measure: namedMeasure,
  target: z.object({ direction: oneOf(DIRECTIONS), value: z.nullable(z.number()) }),
  startedOn: day,
  reviewOn: day,
  baselineDays: z.number(),
  onsetDays: z.number(),
  /** The result in a sentence, in the units that the caller prefers. */
  summary: z.string(),
  /** What else could explain the result, in sentences. */
  caveats: z.array(z.string()),
  isShared: z.boolean(),
  /** The retest that a lab trial ordered. */
  orderId: z.nullable(id),
  authorName: z.string(),
  practiceName: z.string(),
  createdAt: instant,
  /** A closed trial keeps what was seen then. */
  closed: z.nullable(
    z.object({
      decision: oneOf(DECISIONS),
      comment: maybeText,
      on: day,
      at: instant,
      by: z.string(),
    }),
  ),
});

export type Trial = z.output<typeof trial>;

const offer = z.object({
  title: z.string(),
  medicationId: z.nullable(id),
  startedOn: day,
  isDoseChange: z.boolean(),
});

export type Offer = z.output<typeof offer>;

const write = { access: chartWith('edit-charts'), response: trial } as const;
const paged = { page: pageNumber, pageSize };

const topic: Topic = { chapter: 'Care', subject: 'treatment trials' };

export const trials = endpoints(topic, {
  listTrials: {
    method: 'GET',
    path: '/charts/{patientId}/trials',
    summary:
      "Trials, open ones first by review date: a practice's own, or those shared with the patient",
    access: reads('chart'),
    query: z.object({
      /** `current` leaves out those that were closed over two weeks ago. */
      view: z._default(z.enum(['all', 'current'], 'Choose all or current'), 'all'),
      ...paged,
    }),
    response: z.extend(pageOf(trial), {
      /** For staff: treatments that have just started or changed, and have no trial. */
      offers: z.array(offer),
    }),
  },
  getTrial: {
    method: 'GET',
    path: '/charts/{patientId}/trials/{trialId}',
    summary: 'One trial, with its verdict from the data as they stand',
    access: reads('chart'),
    response: trial,
  },
  startTrial: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/trials',
    summary: 'State what a treatment should change, and by when. A lab measure orders its retest.',
    body: newTrial,
  },
  updateTrial: {
    ...write,
    method: 'PUT',
    keyed: true,
    path: '/charts/{patientId}/trials/{trialId}',
    summary: 'Change an open trial, or choose whether the patient sees a trial',
    body: trialChanges,
  },
  closeTrial: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/trials/{trialId}/closing',
    summary:
      'Close a trial with a decision. If `verdict` is no longer its verdict, nothing is saved.',
    body: z.extend(closingForm, { verdict: z.optional(oneOf(VERDICTS)), ...againstVersion }),
  },
  reopenTrial: {
    ...write,
    method: 'DELETE',
    path: '/charts/{patientId}/trials/{trialId}/closing',
    summary: 'Take a closing back. The verdict follows the data again.',
  },
  deleteTrial: {
    ...write,
    method: 'DELETE',
    path: '/charts/{patientId}/trials/{trialId}',
    summary: 'Mark a trial as entered in error, and cancel its open retest',
    response: done,
  },
  listDueTrials: {
    method: 'GET',
    path: '/due-trials',
    summary: "The practice's open trials whose review date has come, the longest waiting first",
    access: staffWith('view-charts'),
    query: z.object(paged),
    response: pageOf(z.extend(trial, { patientId: id, patientName: z.string() })),
  },
});
