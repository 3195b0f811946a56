import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, done, id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { requiredLine } from '@core/rules/text';
import { ACTED_ON_AT_ONCE, action, ACTIONS, OBSTACLES } from './actions';
import { search } from './criteria';

const person = z.object({
  patientId: id,
  firstName: z.string(),
  lastName: z.string(),
  birthDate: day,
});

const member = z.extend(person, {
  /** What the chart says on each point that the search asks about, in the order of `columns`. */
  facts: z.array(z.string()),
});

export type Member = z.output<typeof member>;

const cohort = z.extend(pageOf(member), {
  columns: z.array(z.string()),
  /** How many may or may not belong. */
  unjudged: z.object({
    /** They withhold something that the search asks about. They are never named. */
    withheld: z.number(),
    /** Their latest result does not say, as `<10` does not say whether it is above 4. */
    unclear: z.number(),
  }),
});

export type Cohort = z.output<typeof cohort>;

const obstacle = z.nullable(oneOf(OBSTACLES));

const recipient = z.extend(person, { obstacle });

export type Recipient = z.output<typeof recipient>;

const outcome = z.object({ patientId: id, obstacle });

export type Outcome = z.output<typeof outcome>;

export const searchName = requiredLine('Name the search');

const savedSearch = z.object({ id, name: z.string(), search, authorName: z.string() });

export type SavedSearch = z.output<typeof savedSearch>;

const access = staffWith('view-patients');

const topic: Topic = {
  chapter: 'Patients',
  subject: 'a cohort of patients',
  events: {
    actOnCohort: 'Acted on a cohort of patients',
    cohortMessage: 'Sent a message, as one of a cohort',
    cohortInvitation: 'Sent an invitation to book, as one of a cohort',
    cohortTask: 'Made a task, as one of a cohort',
    listSavedSearches: 'Looked at the saved searches',
    saveSearch: 'Saved a search for patients',
    deleteSavedSearch: 'Deleted a saved search',
  },
};

export const cohorts = endpoints(topic, {
  findCohort: {
    method: 'POST',
    path: '/cohorts/query',
    summary:
      'The patients who meet every group of `search` by any one of its criteria. Each criterion takes its own right.',
    access,
    audit: 'read',
    body: z.object({
      search,
      /** `unclear` lists those whose latest result does not say. */
      view: z._default(z.enum(['found', 'unclear'], 'Choose found or unclear'), 'found'),
      page: pageNumber,
      pageSize,
    }),
    response: cohort,
  },
  exportCohort: {
    method: 'POST',
    path: '/cohorts/export',
    summary: 'Every patient whom a search finds, as CSV',
    access,
    audit: 'export',
    body: z.object({ search }),
    response: 'file',
  },
  listRecipients: {
    method: 'POST',
    path: '/cohorts/recipients',
    summary: 'Every patient whom a search finds, and whether an action can reach them',
    access,
    audit: 'read',
    body: z.object({ search, kind: oneOf(ACTIONS) }),
    response: z.object({ recipients: z.array(recipient) }),
  },
  actOnCohort: {
    method: 'POST',
    path: '/cohorts/actions',
    summary:
      'Message, invite to book, or make a task for each of these patients. Under one `batchId`, nobody gets it twice.',
    access,
    // Each patient is a transaction of their own, so that no call holds fifty records at once.
    keyed: false,
    body: z.object({
      /** The caller's own name for this action. It is remembered for as long as an idempotency key. */
      batchId: requiredLine('Enter a name for the batch'),
      action,
      patientIds: z
        .array(id, 'Enter a list')
        .check(z.maxLength(ACTED_ON_AT_ONCE, `Send at most ${ACTED_ON_AT_ONCE} at a time`)),
    }),
    response: z.object({ outcomes: z.array(outcome) }),
  },
  listSavedSearches: {
    method: 'GET',
    path: '/cohorts/saved',
    summary: "The practice's saved searches that the caller may run",
    access,
    response: pageOf(savedSearch),
  },
  saveSearch: {
    method: 'POST',
    path: '/cohorts/saved',
    summary: 'Save a search for the whole practice',
    access,
    body: z.object({ name: searchName, search }),
    response: savedSearch,
  },
  deleteSavedSearch: {
    method: 'DELETE',
    path: '/cohorts/saved/{savedSearchId}',
    summary: 'Delete a saved search',
    access,
    response: done,
  },
});
