import * as z from 'zod/mini';
import { testStanding } from '@core/care/awaited/contract';
import { chartWith, reads } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { baseVersion } from '@core/contract/record-shapes';
import { day, done, id, instant } from '@core/contract/shapes';
import { editsOf } from '@core/editing/edits';
import { despiteAllergy } from '@core/record/intake/medications/medication';
import { planContent } from './plan';

export const PLAN_STATUSES = ['draft', 'current', 'replaced', 'ended'] as const;

const plannedLab = z.extend(testStanding, { id, dueOn: day });

export type PlannedLab = z.output<typeof plannedLab>;

const plan = z.object({
  id,
  practiceName: z.string(),
  status: z.enum(PLAN_STATUSES),
  content: planContent,
  version: z.number(),
  /** Who started a draft, and once it is published who published it. */
  authorName: z.string(),
  publishedAt: z.nullable(instant),
  /** The labs of `content`, with how they stand. A draft has none. */
  labs: z.array(plannedLab),
  /** On a current plan: the treatments that it or an earlier one left out of the plan before. */
  dropped: z.array(z.object({ name: z.string(), droppedAt: instant })),
});

export type Plan = z.output<typeof plan>;

const write = { access: chartWith('edit-charts'), response: plan } as const;
const paged = z.object({ page: pageNumber, pageSize });

const topic: Topic = { chapter: 'Care', subject: 'care plans' };

export const plans = endpoints(topic, {
  listPlans: {
    method: 'GET',
    path: '/charts/{patientId}/plans',
    summary:
      "Care plans, drafts and current ones first: a practice's own, or those published to the patient",
    access: reads('chart'),
    query: paged,
    response: pageOf(plan),
  },
  getPlan: {
    method: 'GET',
    path: '/charts/{patientId}/plans/{planId}',
    summary: 'One care plan',
    access: reads('chart'),
    response: plan,
  },
  startPlan: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/plans',
    summary: "Get the practice's draft, started from its current plan if there is none",
  },
  editPlan: {
    ...write,
    method: 'PUT',
    path: '/charts/{patientId}/plans/{planId}',
    summary: 'Change fields of a draft. If one no longer says what `from` does, nothing is saved.',
    body: editsOf(planContent),
  },
  discardPlan: {
    ...write,
    method: 'DELETE',
    path: '/charts/{patientId}/plans/{planId}',
    summary: 'Discard a draft',
    response: done,
  },
  publishPlan: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/plans/{planId}/publication',
    summary:
      'Show the version that was read to the patient, in place of the current plan. A treatment that conflicts with an allergy needs `allergyReason`.',
    body: z.object({ version: baseVersion, ...despiteAllergy }),
  },
  endPlan: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/plans/{planId}/end',
    summary: 'End the current plan without a new one',
  },
  markLabDone: {
    ...write,
    method: 'PUT',
    path: '/charts/{patientId}/planned-labs/{plannedLabId}',
    summary: 'Mark a test as done, where no result of that name will say so',
    body: z.object({ isDone: z.boolean('Enter true or false') }),
    response: done,
  },
});
