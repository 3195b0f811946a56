import * as z from 'zod/mini';
import { signedIn } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';

/** Results and trials can wait in thousands, and every member of staff asks each minute. */
export const COUNTED_UP_TO = 100;

/** Null where the caller lacks the right to that part. */
const rows = z.nullable(z.number());

const inboxCounts = z.object({
  /** The rows of all parts. */
  total: z.number(),
  /** Results that the lab called critical, and answers that alerted. */
  critical: z.number(),
  parts: z.object({
    alerts: rows,
    results: rows,
    messages: rows,
    notes: rows,
    orders: rows,
    trials: rows,
    invitations: rows,
    tasks: rows,
  }),
});

export type InboxCounts = z.output<typeof inboxCounts>;

const topic: Topic = { chapter: 'Dashboards', subject: 'the inbox' };

export const inbox = endpoints(topic, {
  countInbox: {
    method: 'GET',
    path: '/inbox-counts',
    summary: `How much waits for a member of staff, in each part of their inbox. \`results\` and \`trials\` stop at ${COUNTED_UP_TO}.`,
    // It names nobody and is asked for every minute, so it stays out of the audit log.
    access: signedIn,
    response: inboxCounts,
  },
});
