import * as z from 'zod/mini';
import { chartWith, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { countLimit, pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { baseVersion } from '@core/contract/record-shapes';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { LIMITS } from '@core/limits';
import { labResult, shownResult } from './contract';

const paged = z.object({ page: pageNumber, limit: pageSize });
export type ReviewQuery = z.output<typeof paged>;

const counts = {
  waiting: z.number(),
  critical: z.number(),
  /** Besides the critical ones. */
  outOfRange: z.number(),
};

const waitingPatient = z.object({
  patientId: id,
  name: z.string(),
  birthDate: day,
  ...counts,
  /** When the result that has waited longest came in. */
  since: instant,
  /** Up to three flagged results, the most urgent first. */
  flagged: z.array(z.extend(shownResult, { id })),
});

export type WaitingPatient = z.output<typeof waitingPatient>;

const unreviewedResult = z.object({
  result: labResult,
  /** The one before it in its trend. */
  previous: z.nullable(shownResult),
  /** The practice reviewed an earlier wording or version. */
  isChangedSinceReview: z.boolean(),
});

export type UnreviewedResult = z.output<typeof unreviewedResult>;

const labReview = z.object({
  id,
  patientId: id,
  patientName: z.string(),
  resultId: id,
  /** As the reviewer saw it. */
  result: shownResult,
  reviewedBy: z.string(),
  reviewedAt: instant,
  /** `corrected` or `withdrawn` by what became of the result, and `reopened` once the review was taken back. */
  standing: z.enum(['current', 'corrected', 'withdrawn', 'reopened']),
  reopenedBy: maybeText,
  reopenedAt: z.nullable(instant),
});

export type LabReview = z.output<typeof labReview>;

/** The versions that a reviewer had on screen. */
export const seenResults = z
  .array(z.object({ id, version: baseVersion }), 'Enter a list of results')
  .check(
    z.minLength(1, 'There is no result to mark'),
    z.maxLength(LIMITS.maxPageSize, `Mark at most ${LIMITS.maxPageSize} results at a time`),
  );

const topic: Topic = { chapter: 'Lab results', subject: 'lab reviews' };

export const labReviews = endpoints(topic, {
  getReviewQueue: {
    method: 'GET',
    path: '/lab-reviews/queue',
    summary:
      'Patients with results to review: critical first, then out of range, then the longest waiting',
    access: staffWith('review-labs'),
    query: paged,
    response: z.extend(pageOf(waitingPatient), { results: z.object(counts) }),
  },
  listLabReviews: {
    method: 'GET',
    path: '/lab-reviews',
    summary:
      'Who at the practice reviewed what and when, newest first. With `countUpTo` the total stops there, which is quicker.',
    access: staffWith('review-labs'),
    query: z.extend(paged, { countUpTo: z.optional(countLimit) }),
    response: pageOf(labReview),
  },
  getUnreviewedResults: {
    method: 'GET',
    path: '/patient/unreviewed-results/{patientId}',
    summary: "A patient's results that the practice has yet to review, the most urgent day first",
    access: chartWith('review-labs'),
    query: paged,
    response: z.extend(pageOf(unreviewedResult), { withheld: z.boolean() }),
  },
  countUnreviewedResults: {
    method: 'GET',
    path: '/patient/unreviewed-results/{patientId}/count',
    summary: "How many of a patient's results the practice has yet to review",
    access: chartWith('review-labs'),
    response: z.object({ count: z.number() }),
  },
  getPatientLabReviews: {
    method: 'GET',
    path: '/patient/lab-reviews/{patientId}',
    summary: "The practice's reviews of a patient's results, newest first",
    access: chartWith('review-labs'),
    query: paged,
    response: pageOf(labReview),
  },
  markReviewed: {
    method: 'POST',
    path: '/patient/lab-reviews/{patientId}',
    summary:
      'Sign off exactly these versions of these results, all or none. If one has changed, the answer is 409.',
    access: chartWith('review-labs'),
    body: z.object({ results: seenResults }),
    /** A colleague's earlier review stands, and is not counted. */
    response: z.object({ reviewed: z.number() }),
  },
  reopenLabReview: {
    method: 'DELETE',
    path: '/patient/lab-reviews/{patientId}/{labReviewId}',
    summary: 'Put a result back in the queue. The review stays in the history, marked as reopened.',
    access: chartWith('review-labs'),
    response: done,
  },
});
