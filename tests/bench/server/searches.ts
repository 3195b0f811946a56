// The cohorts that the benchmarks search for.
import { en, Faker } from '@faker-js/faker';
import {
  MOST_ALTERNATIVES,
  MOST_GROUPS,
  type Criterion,
  type Search,
} from '@core/chart/cohorts/criteria';

const ON_THYROXINE: Criterion = { kind: 'medication', has: true, name: 'levothyroxine' };
const HIGH_TSH: Criterion = {
  kind: 'lab-value',
  marker: 'tsh',
  side: 'above',
  value: 4,
  unit: 'mIU/L',
};
const LOW_FERRITIN: Criterion = {
  ...HIGH_TSH,
  marker: 'ferritin',
  side: 'below',
  value: 30,
  unit: 'ng/mL',
};
const NO_TSH: Criterion = { kind: 'lab-age', has: false, marker: 'tsh', months: 12 };
const UNBOOKED: Criterion = { kind: 'next-visit', has: false };

export const OVERDUE_FOR_TSH: Search = [[ON_THYROXINE], [HIGH_TSH, NO_TSH], [UNBOOKED]];

export const SEARCHES: Record<string, Search> = {
  'On levothyroxine, TSH above 4 or none in a year, nothing booked': OVERDUE_FOR_TSH,
  'With diabetes, aged 65 or over': [
    [{ kind: 'problem', has: true, name: 'diabetes' }],
    [{ kind: 'age', from: 65, to: null }],
  ],
  'Not seen in a year, nothing booked': [
    [{ kind: 'last-visit', has: false, months: 12 }],
    [UNBOOKED],
  ],
  'TSH above 4 and ferritin below 30': [[HIGH_TSH], [LOW_FERRITIN]],
  'With a trial that was not met': [[{ kind: 'trial', verdict: 'not-met' }]],
};

export const BROADEST: Search = [[{ kind: 'age', from: 0, to: null }]];

/** Each kind, mostly both ways round, so that many of them are met by most patients. */
const CRITERIA: Criterion[] = [
  ...[true, false].flatMap((has): Criterion[] => [
    { kind: 'medication', has, name: 'Statins' },
    { kind: 'problem', has, name: 'hypertension' },
    { kind: 'lab-age', has, marker: 'ferritin', months: 3 },
    { kind: 'last-visit', has, months: 12 },
    { kind: 'next-visit', has },
  ]),
  HIGH_TSH,
  { ...HIGH_TSH, side: 'below' },
  { ...LOW_FERRITIN, side: 'above' },
  { kind: 'trial', verdict: 'met' },
  { kind: 'age', from: 18, to: null },
  { kind: 'age', from: 65, to: null },
];

export const PAIRS: Search[] = CRITERIA.flatMap((first, index) =>
  CRITERIA.slice(index + 1).map((second) => [[first], [second]]),
);

const { helpers } = new Faker({ locale: en, seed: 1 });

export const RANDOM: Search[] = helpers.multiple(
  () =>
    helpers.multiple(() => helpers.arrayElements(CRITERIA, { min: 1, max: MOST_ALTERNATIVES }), {
      count: { min: 1, max: MOST_GROUPS },
    }),
  { count: 100 },
);

/** No two criteria are the same, and most patients meet them all. */
export const LONGEST: Search = Array.from({ length: MOST_GROUPS }, (_, index) => [
  { kind: 'medication', has: false, name: `Metformin ${index + 1} mg` },
  { kind: 'problem', has: true, name: `E0${index}` },
  { ...HIGH_TSH, value: index },
  index % 2 === 0
    ? { kind: 'age', from: 10 * index, to: null }
    : {
        kind: 'trial',
        verdict: (['met', 'not-met', 'not-taken', 'cannot-tell'] as const)[index >> 1]!,
      },
]);
