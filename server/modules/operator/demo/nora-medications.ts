import type { MedicationForm } from '@core/record/intake/medications/medication';
import type { RecordScope } from '@server/http/scope';
import { saveMedication } from '@server/modules/record/intake/medications/save-medication';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { dateAgo, momentAgo, type Stage } from './stage';

interface Step extends Partial<Pick<MedicationForm, 'kind' | 'dose' | 'frequency' | 'purpose'>> {
  daysAgo: number;
  by: 'nora' | 'clinician';
  does: 'list' | 'start' | 'change' | 'stop';
  name: string;
  allergyReason?: string;
}

const IRON = 'Iron bisglycinate';

// Oldest first. The clinician's changes each come a week after a draw in nora-labs.ts.
const STEPS: readonly Step[] = [
  {
    daysAgo: 735,
    by: 'nora',
    does: 'list',
    name: 'Sumatriptan',
    dose: '50 mg',
    frequency: 'As needed',
    purpose: 'Migraine',
  },
  {
    daysAgo: 721,
    by: 'clinician',
    does: 'start',
    name: 'Levothyroxine',
    dose: '25 mcg',
    frequency: 'Every morning, fasting',
    purpose: 'Hypothyroidism',
  },
  {
    daysAgo: 721,
    by: 'clinician',
    does: 'start',
    name: 'Ferrous sulfate',
    kind: 'supplement',
    dose: '325 mg',
    frequency: 'Every evening',
    purpose: 'Iron deficiency',
  },
  {
    daysAgo: 721,
    by: 'clinician',
    does: 'start',
    name: 'Vitamin D3',
    kind: 'supplement',
    dose: '2,000 IU',
    frequency: 'Daily, with food',
    purpose: 'Vitamin D deficiency',
  },
  {
    daysAgo: 700,
    by: 'clinician',
    does: 'stop',
    name: 'Ferrous sulfate',
    purpose: 'Iron deficiency (stopped: constipation)',
  },
  {
    daysAgo: 700,
    by: 'clinician',
    does: 'start',
    name: IRON,
    kind: 'supplement',
    dose: '25 mg',
    frequency: 'Every evening',
    purpose: 'Iron deficiency',
  },
  {
    daysAgo: 690,
    by: 'clinician',
    does: 'start',
    name: 'Cefuroxime',
    dose: '250 mg',
    frequency: 'Twice a day',
    purpose: 'Sinusitis',
    allergyReason: 'She has taken cefuroxime since the hives, with no reaction.',
  },
  { daysAgo: 680, by: 'clinician', does: 'stop', name: 'Cefuroxime' },
  { daysAgo: 658, by: 'clinician', does: 'change', name: 'Levothyroxine', dose: '50 mcg' },
  { daysAgo: 593, by: 'clinician', does: 'change', name: 'Levothyroxine', dose: '75 mcg' },
  { daysAgo: 593, by: 'clinician', does: 'change', name: IRON, dose: '50 mg' },
  { daysAgo: 593, by: 'clinician', does: 'change', name: 'Vitamin D3', dose: '5,000 IU' },
  {
    daysAgo: 450,
    by: 'nora',
    does: 'start',
    name: 'Magnesium glycinate',
    kind: 'supplement',
    dose: '200 mg',
    frequency: 'At bedtime',
    purpose: 'Sleep and migraine prevention',
  },
  {
    daysAgo: 268,
    by: 'clinician',
    does: 'change',
    name: IRON,
    dose: '25 mg',
    frequency: 'Every other evening',
  },
  { daysAgo: 268, by: 'clinician', does: 'change', name: 'Vitamin D3', dose: '3,000 IU' },
];

export async function seedNoraMedications(
  stage: Stage,
  authors: Record<Step['by'], RecordScope>,
): Promise<void> {
  const ids = new Map<string, string>();
  for (const [index, { daysAgo, by, does, ...details }] of STEPS.entries()) {
    const date = dateAgo(stage, daysAgo);
    const dates = {
      list: {},
      start: { startedOn: date },
      change: { doseEdit: 'changed', doseChangedOn: date },
      stop: { stoppedOn: date },
    } as const;
    const changes = { id: ids.get(details.name), ...details, ...dates[does] };
    const at = momentAgo(stage, daysAgo, 45 + index);
    ids.set(
      details.name,
      (await saveMedication(stage.db, authors[by], changes, at, stopForAllergies)).id,
    );
  }
}
