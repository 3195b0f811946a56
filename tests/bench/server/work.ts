// The requests that the screens make. Each call's number picks its patient, so runs are alike.
import { addDays, utcDateOf } from '@core/time/calendar-date';
import { ANSWERS } from '../../support/answers';
import type { Patient, Practice } from './practice';
import { OVERDUE_FOR_TSH } from './searches';

export interface Call {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  body?: string;
  isByPatient?: boolean;
}

export type Work = (practice: Practice, n: number) => Call;

const today = utcDateOf(new Date());
const nth = <Item>(items: Item[], n: number) => items[n % items.length]!;

const get = (path: string): Call => ({ method: 'GET', path: `/api${path}` });
const send = (method: Call['method'], path: string, body: object): Call => ({
  method,
  path: `/api${path}`,
  body: JSON.stringify(body),
});

const SEARCHES: ((patient: Patient) => string)[] = [
  ({ lastName }) => lastName,
  ({ firstName, lastName }) => `${firstName} ${lastName}`,
  ({ birthDate }) => birthDate,
  ({ phone }) => phone.slice(-7),
];

const YEAR_OF_STEPS = {
  metricCode: 'steps',
  startDate: addDays(today, -365),
  endDate: addDays(today, -1),
  interval: 'day',
  aggregateTypes: ['sum'],
};

/** Those whose floor is written by hand. */
export const ROUTES: Record<string, Work> = {
  'Patient search': ({ patients }, n) =>
    send('POST', '/patients/query/nextPageToken', { search: nth(SEARCHES, n)(nth(patients, n)) }),
  'Chart summary, the banner': ({ patients }, n) => get(`/patients/detail/${nth(patients, n).id}`),
  'Chart summary, since the last visit': ({ untried }, n) =>
    get(`/patient/changes?patientId=${nth(untried, n).id}`),
  'A page of labs': ({ patients }, n) => get(`/patient/biomarkers/${nth(patients, n).id}`),
  'A year of daily steps': ({ wearers }, n) =>
    send('POST', `/activity/metric-values/query/aggregated/${nth(wearers, n).id}`, YEAR_OF_STEPS),
  'A calendar week': ({ providers }, n) => {
    const startDate = addDays(today, 21 - 7 * (n % 53));
    const week = `startDate=${startDate}&endDate=${addDays(startDate, 6)}`;
    return get(
      `/providers/appointments?${week}&branchId=${nth(providers, n).branchId}&pageSize=100`,
    );
  },
  'Saving a section': ({ patients }, n) =>
    send('PUT', `/patients/social-history?patientId=${nth(patients, n).id}`, {
      ...ANSWERS['/patients/social-history'],
      additionalInformation: `Save ${n}`,
    }),
};

/** Those whose floor replays the product's own statements. */
export const DAY_ROUTES: Record<string, Work> = {
  'The visit screen’s note': ({ drafts }, n) =>
    get(`/charts/${nth(drafts, n).patientId}/notes/${nth(drafts, n).id}/lines`),
  'The inbox': () => get('/inbox-counts'),
  'A week of free times': ({ providers }, n) => {
    const asked = { ...nth(providers, n), startDate: addDays(today, 7 * (n % 7)) };
    return {
      ...get(`/patients/appointment-times?${new URLSearchParams(asked)}`),
      isByPatient: true,
    };
  },
  'A trial’s verdict': ({ trials }, n) =>
    get(`/charts/${nth(trials, n).patientId}/trials/${nth(trials, n).id}`),
  'A balance': ({ patients }, n) => get(`/charts/${nth(patients, n).id}/balance`),
};

export const cohort: Work = () => send('POST', '/cohorts/query', { search: OVERDUE_FOR_TSH });

export const dashboard: Work = () => get('/dashboard/practice');

/** Lists of the whole practice. */
export const WHOLE_LISTS: Record<string, Work> = {
  'The patient list, unfiltered': () => send('POST', '/patients/query/nextPageToken', {}),
  'The lab review queue': () => get('/lab-reviews/queue'),
  'The history of reviews': () => get('/lab-reviews?countUpTo=500'),
  'A FHIR search with no patient': () => get('/throughline/Observation?_sort=-date'),
};

export const addResult: Work = ({ patients }, n) =>
  send('POST', `/patient/biomarkers?patientId=${nth(patients, n).id}`, {
    date: today,
    name: 'TSH',
    value: String((n % 60) / 10),
    unit: 'mIU/L',
    referenceRange: '0.4-4.0',
  });

export const bookVisit: Work = ({ patients, providers }, n) =>
  send('POST', '/providers/appointments', {
    patientId: nth(patients, n).id,
    ...nth(providers, n),
    appointmentDate: addDays(today, 30 + (n % 301)),
    startTime: '10:00',
    endTime: '10:30',
    allowClash: true,
  });

/** Steps by the quarter hour, as a watch records them. Each call's device is new, so none is a repeat. */
export function ingest(rows: number): Work {
  const start = Date.parse(addDays(today, -100));
  const times = Array.from({ length: rows + 1 }, (_, at) =>
    new Date(start + at * 900_000).toISOString(),
  );
  return ({ patients }, n) =>
    send('POST', `/activity/metric-values/bulk?patientId=${nth(patients, n).id}`, {
      bulkData: times.slice(1).map((endDate, at) => ({
        metricCode: 'steps',
        healthProviderCode: 'apple-health',
        device: `Watch ${start + n}-${process.pid}`,
        valueInt: (at * 37) % 900,
        startDate: times[at],
        endDate,
      })),
    });
}
