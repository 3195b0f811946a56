import * as z from 'zod/mini';
import { VISIT_STATUSES } from '@core/care/calendar/visit-status';
import { signedIn, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { day, done, id, instant, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { figure } from './figure';

const activity = z.object({ at: instant, text: z.string(), link: z.string() });

export type Activity = z.output<typeof activity>;

const alert = z.object({ tone: z.enum(['info', 'warning']), text: z.string(), link: maybeText });

export type Alert = z.output<typeof alert>;

export const feeds = { activities: z.array(activity), alerts: z.array(alert) };

const practiceFigure = z.extend(figure, {
  key: z.enum(['patients', 'visits', 'results', 'noShows', 'newPatients']),
});

export type PracticeFigure = z.output<typeof practiceFigure>;

const todaysVisits = z.object({
  /** Today at the caller's first branch. At another branch it may be another date. */
  date: day,
  total: z.number(),
  /** Those of which the caller is the provider. */
  own: z.number(),
  /** These two count only the caller's own, if there are any. */
  arrived: z.number(),
  owingForms: z.number(),
  visits: z.array(
    z.object({
      id,
      date: day,
      startTime: z.string(),
      status: oneOf(VISIT_STATUSES),
      patientId: id,
      patientName: z.string(),
      providerName: z.string(),
      branchName: z.string(),
      formsOwed: z.number(),
      isOwn: z.boolean(),
    }),
  ),
});

export type TodaysVisits = z.output<typeof todaysVisits>;

const unfinishedIntakes = z.object({
  total: z.number(),
  /** Withheld sections count towards neither number. */
  patients: z.array(
    z.object({ patientId: id, name: z.string(), saved: z.number(), shared: z.number() }),
  ),
});

export type UnfinishedIntakes = z.output<typeof unfinishedIntakes>;

const firstStep = z.object({
  key: z.enum(['patient', 'visit', 'note', 'invoice', 'hours', 'staff', 'invitation']),
  isDone: z.boolean(),
});

export type FirstStep = z.output<typeof firstStep>;

const topic: Topic = {
  chapter: 'Dashboards',
  introduction: 'Figures for a practice, and for the operator.',
  subject: 'the dashboard',
};

export const dashboards = endpoints(topic, {
  getPracticeDashboard: {
    method: 'GET',
    path: '/dashboard/practice',
    summary: "The practice's figures and what waits, as far as the caller's rights reach",
    access: staffWith(null),
    response: z.object({
      /** Empty unless the practice is new and the caller has a step left to take. */
      gettingStarted: z.array(firstStep),
      figures: z.array(practiceFigure),
      /** In a large practice, the figures and the total of unfinished intakes are up to a minute old. */
      countedAt: z.nullable(instant),
      today: z.nullable(todaysVisits),
      unfinishedIntakes: z.nullable(unfinishedIntakes),
      ...feeds,
    }),
  },
  setGettingStarted: {
    method: 'PUT',
    path: '/dashboard/getting-started',
    summary: "Hide the getting-started list from one's own dashboard, or bring it back",
    access: staffWith(null),
    body: z.object({ isHidden: z.boolean() }),
    response: done,
  },
  getDisabledPractices: {
    method: 'GET',
    path: '/dashboard/disabled-practices',
    summary: 'The practices that one works at and that the operator has disabled',
    access: signedIn,
    response: z.object({ names: z.array(z.string()) }),
  },
});
