import { cohorts } from '@core/chart/cohorts/contract';
import { medications } from '@core/record/intake/medications/contract';
import { labs } from '@core/record/labs/contract';
import { aChart, aPatient, aPractice } from './people';

// The clock stands on March 16, 2026.
export const ON_THYROXINE = { kind: 'medication', has: true, name: 'levothyroxine' };
export const HIGH_TSH = {
  kind: 'lab-value',
  marker: 'tsh',
  side: 'above',
  value: 4,
  unit: 'mIU/L',
};
export const NO_TSH = { kind: 'lab-age', has: false, marker: 'tsh', months: 12 };
export const UNBOOKED = { kind: 'next-visit', has: false };
export const ANYONE = [[{ kind: 'age', from: 0, to: null }]];

export async function aClinic() {
  const practice = await aPractice();
  const { owner } = practice;
  return {
    practice,
    owner,
    chart: (lastName: string, more = {}) => aChart(practice, { lastName, ...more }),
    patient: (lastName: string) => aPatient({ of: [practice], lastName }),
    takes: (patientId: string, name: string, more = {}, by = owner) =>
      by.call(medications.upsertMedicationStatement, { patientId, body: { name, ...more } }),
    result: (patientId: string, value: string, more = {}, by = owner) =>
      by.call(labs.createBiomarker, {
        patientId,
        body: { name: 'TSH', date: '2026-02-01', unit: 'mIU/L', value, ...more },
      }),
    find: async (search, view = 'found') => {
      const { data, unjudged } = await owner.call(cohorts.findCohort, { body: { search, view } });
      return { names: data.map(({ lastName }) => lastName).join(' '), ...unjudged };
    },
  };
}
