import * as z from 'zod/mini';
import { reads, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';

export const DUE_VIEWS = { due: 'Due within four weeks', overdue: 'Overdue' } as const;

/** How a test stands, whether an order or a care plan asks for it. */
export const testStanding = z.object({
  name: z.string(),
  /** The day of a result of that test, or the day on which staff marked it. */
  doneOn: z.nullable(day),
  isMarked: z.boolean(),
});

export type TestStanding = z.output<typeof testStanding>;

const awaitedTest = z.object({
  name: z.string(),
  dueOn: day,
  /** Null for a test that a current plan asks for, and that nobody has ordered. */
  orderId: z.nullable(id),
  /** Set where a result from before this day would not count for the order. */
  drawFrom: z.nullable(day),
});

export type AwaitedTest = z.output<typeof awaitedTest>;

const dueLabs = z.object({
  patientId: id,
  patientName: z.string(),
  dueOn: day,
  tests: z.array(z.string()),
});

export type DueLabs = z.output<typeof dueLabs>;

const topic: Topic = { chapter: 'Care', subject: 'awaited tests' };

export const awaitedTests = endpoints(topic, {
  listAwaitedTests: {
    method: 'GET',
    path: '/charts/{patientId}/awaited-tests',
    summary: 'The tests of open orders and current plans that have no result yet, earliest first',
    access: reads('chart'),
    response: pageOf(awaitedTest),
  },
  listDueLabs: {
    method: 'GET',
    path: '/due-labs',
    summary:
      "The practice's awaited tests that are overdue or due within four weeks, by patient, earliest first",
    access: staffWith('view-charts'),
    query: z.object({ page: pageNumber, pageSize, view: z._default(oneOf(DUE_VIEWS), 'due') }),
    response: pageOf(dueLabs),
  },
});
