import type { Search } from '@core/chart/cohorts/criteria';
import { RIGHTS } from '@core/contract/rights';
import { saveSearch } from '@server/modules/chart/cohorts/saved-searches';
import { createPatient } from '@server/modules/practice/panel/patient-row';
import { saveMedication } from '@server/modules/record/intake/medications/save-medication';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { demoEmail } from './demo-accounts';
import { enrolPatient, linkCare, withoutLogin } from './enrol';
import { atChart, dateAgo, momentAgo, type Cast, type Staff, type Stage } from './stage';

const SEARCHES: Record<string, Search> = {
  'Thyroid recall': [
    [{ kind: 'medication', has: true, name: 'Levothyroxine' }],
    [
      { kind: 'lab-value', marker: 'tsh', side: 'above', value: 4, unit: 'mIU/L' },
      { kind: 'lab-age', has: false, marker: 'tsh', months: 12 },
    ],
    [{ kind: 'next-visit', has: false }],
  ],
  'Not seen for six months': [
    [{ kind: 'last-visit', has: false, months: 6 }],
    [{ kind: 'next-visit', has: false }],
  ],
  'Trials that missed their target': [[{ kind: 'trial', verdict: 'not-met' }]],
};

/** Two people who were put on thyroxine and then slipped away. One has a login. */
async function seedOverdue(stage: Stage, clinician: Staff): Promise<void> {
  const at = momentAgo(stage, 480);
  const greta = { firstName: 'Greta', lastName: 'Vasquez', birthDate: '1968-02-11' };
  const walter = { firstName: 'Walter', lastName: 'Underhill', birthDate: '1949-10-03' };
  const login = withoutLogin(demoEmail('greta.vasquez'));
  const taking = {
    Synthroid: (await enrolPatient(stage, login, greta, at)).patientId,
    Levothyroxine: await createPatient(stage.db, walter, at),
  };
  for (const [name, patientId] of Object.entries(taking)) {
    await linkCare(stage, clinician, patientId, at);
    const course = {
      name,
      dose: '88 mcg',
      frequency: 'Every morning',
      startedOn: dateAgo(stage, 480),
    };
    await saveMedication(stage.db, atChart(clinician, patientId), course, at, stopForAllergies);
  }
}

export async function seedCohorts(stage: Stage, { clinician }: Cast): Promise<void> {
  await seedOverdue(stage, clinician);
  for (const [name, search] of Object.entries(SEARCHES))
    await saveSearch(
      stage.db,
      { ...clinician, rights: RIGHTS },
      { name, search },
      momentAgo(stage, 30),
    );
}
