// The cohorts that the benchmarks search for.
import type { Criterion, Search } from '@core/chart/cohorts/criteria';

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
  'On levothyroxine': [[ON_THYROXINE]],
  'With diabetes, aged 65 or over': [
    [{ kind: 'problem', has: true, name: 'diabetes' }],
    [{ kind: 'age', from: 65, to: null }],
  ],
  'Not seen in a year, nothing booked': [
    [{ kind: 'last-visit', has: false, months: 12 }],
    [UNBOOKED],
  ],
  'TSH above 4, among everyone': [[HIGH_TSH]],
  'No TSH in a year, among everyone': [[NO_TSH]],
  'TSH above 4 or none in a year, among everyone': [[HIGH_TSH, NO_TSH]],
  'TSH above 2.2, which half of them have': [[{ ...HIGH_TSH, value: 2.2 }]],
  'TSH above 4 and ferritin below 30, among everyone': [[HIGH_TSH], [LOW_FERRITIN]],
  'With a trial that was not met': [[{ kind: 'trial', verdict: 'not-met' }]],
};

/** Each kind, mostly both ways round, so that many of them are met by most patients. */
export const CRITERIA: Record<string, Criterion> = {
  'on a statin': { kind: 'medication', has: true, name: 'Statins' },
  'on no statin': { kind: 'medication', has: false, name: 'Statins' },
  hypertension: { kind: 'problem', has: true, name: 'hypertension' },
  'no hypertension': { kind: 'problem', has: false, name: 'hypertension' },
  'TSH above 4': HIGH_TSH,
  'TSH below 4': { ...HIGH_TSH, side: 'below' },
  'ferritin above 30': { ...LOW_FERRITIN, side: 'above' },
  'a recent ferritin': { kind: 'lab-age', has: true, marker: 'ferritin', months: 3 },
  'no recent ferritin': { kind: 'lab-age', has: false, marker: 'ferritin', months: 3 },
  'a trial that was met': { kind: 'trial', verdict: 'met' },
  adult: { kind: 'age', from: 18, to: null },
  '65 or over': { kind: 'age', from: 65, to: null },
  'seen in a year': { kind: 'last-visit', has: true, months: 12 },
  'not seen in a year': { kind: 'last-visit', has: false, months: 12 },
  booked: { kind: 'next-visit', has: true },
  'nothing booked': UNBOOKED,
};
