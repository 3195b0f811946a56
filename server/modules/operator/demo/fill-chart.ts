import type { Faker } from '@faker-js/faker';
import { familyHistory } from '@core/record/intake/family-history';
import { functionalLifestyle } from '@core/record/intake/functional-lifestyle';
import { generalInformation } from '@core/record/intake/general-information';
import { goalsOfTreatment } from '@core/record/intake/goals-of-treatment';
import { medicalHistory, type Condition } from '@core/record/intake/medical-history';
import { presentingConcerns } from '@core/record/intake/presenting-concerns';
import { socialHistory } from '@core/record/intake/social-history';
import type { RecordScope } from '@server/http/scope';
import { saveMedication } from '@server/modules/record/intake/medications/save-medication';
import { addProblem } from '@server/modules/record/problems/write-problems';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { entry, saveEntries, type Entry } from './entry';
import { fileLabReport, type Marker } from './lab-report';
import { dateAgo, momentAgo, type Stage } from './stage';

/** A reason to come, with the history, treatment and results that go with it. */
interface Case {
  concern: string;
  goal: string;
  condition: Condition;
  diagnosis: { name: string; code: string };
  takes: { name: string; dose: string; frequency: string };
  /** Each marker's first value, which treatment moves toward the second. */
  results: readonly (readonly [Marker, from: number, to: number, decimals: number])[];
}

const CASES: readonly Case[] = [
  {
    concern: 'My blood sugar keeps rising, and I am sleepy after meals.',
    goal: 'Get my A1c under 6.5',
    condition: 'diabetes',
    diagnosis: { name: 'Type 2 diabetes', code: 'E11.9' },
    takes: { name: 'Metformin', dose: '500 mg', frequency: 'Twice a day' },
    results: [
      ['a1c', 7.4, 6.5, 1],
      ['glucose', 148, 119, 0],
      ['triglycerides', 210, 150, 0],
    ],
  },
  {
    concern: 'High cholesterol, and heart disease runs in the family.',
    goal: 'Lower my risk of a heart attack',
    condition: 'highCholesterol',
    diagnosis: { name: 'Mixed hyperlipidemia', code: 'E78.2' },
    takes: { name: 'Rosuvastatin', dose: '10 mg', frequency: 'Every evening' },
    results: [
      ['ldl', 168, 92, 0],
      ['hdl', 44, 48, 0],
      ['triglycerides', 172, 128, 0],
      ['crp', 2.8, 1.4, 1],
    ],
  },
  {
    concern: 'Bloating and cramps most days, worse under stress.',
    goal: 'Eat out without worrying',
    condition: 'ibsIbd',
    diagnosis: { name: 'Irritable bowel syndrome', code: 'K58.9' },
    takes: { name: 'Dicyclomine', dose: '20 mg', frequency: 'As needed' },
    results: [
      ['crp', 1.6, 1.1, 1],
      ['b12', 340, 420, 0],
      ['vitaminD', 26, 38, 1],
    ],
  },
  {
    concern: 'Low energy, and weight that will not shift.',
    goal: 'Wake up rested',
    condition: 'thyroidDisorder',
    diagnosis: { name: 'Hypothyroidism', code: 'E03.9' },
    takes: { name: 'Levothyroxine', dose: '50 mcg', frequency: 'Every morning, fasting' },
    results: [
      ['tsh', 7.2, 2.6, 2],
      ['freeT4', 0.88, 1.24, 2],
      ['vitaminD', 31, 40, 1],
    ],
  },
  {
    concern: 'Headaches two or three times a week, and broken sleep.',
    goal: 'Miss no more work because of migraines',
    condition: 'migraines',
    diagnosis: { name: 'Migraine without aura', code: 'G43.009' },
    takes: { name: 'Propranolol', dose: '40 mg', frequency: 'Twice a day' },
    results: [
      ['tsh', 1.9, 1.8, 2],
      ['glucose', 88, 86, 0],
      ['vitaminD', 34, 42, 1],
    ],
  },
];

function intakeOf(faker: Faker, { concern, goal, condition }: Case, phone: string): Entry[] {
  const allergies = faker.helpers.arrayElement([
    null,
    null,
    null,
    'Sulfa drugs (rash)',
    'Peanuts (anaphylaxis)',
  ]);
  const rating = (): number => faker.number.int({ min: 3, max: 9 });
  return [
    entry(generalInformation, { phone }),
    entry(presentingConcerns, { presentingConcerns: [{ primaryHealthConcerns: concern }] }),
    entry(medicalHistory, {
      noKnownAllergies: allergies === null,
      allergies,
      pastMedicalHistory: { [condition]: true },
    }),
    entry(goalsOfTreatment, { healthGoals: [{ text: goal }] }),
    entry(familyHistory, { heartDisease: true, heartDiseaseRelatives: ['father'], cancer: false }),
    entry(socialHistory, {
      tobaccoUse: faker.helpers.arrayElement(['never', 'never', 'former']),
      alcoholUse: faker.helpers.arrayElement(['never', 'occasional', 'regular']),
      sleepHours: faker.number.int({ min: 5, max: 8 }),
      stressLevel: rating(),
    }),
    entry(functionalLifestyle, { energyLevels: rating(), sleep: rating(), digestion: rating() }),
  ];
}

const DAYS_BETWEEN_DRAWS = 90;
const DAYS_TO_FIRST_DRAW = 7;

interface Chart {
  patient: RecordScope;
  clinician: RecordScope;
  phone: string;
  joinedDaysAgo: number;
}

/** Part of an intake, and up to three draws: as many as there has been time for. */
export async function fillChart(stage: Stage, faker: Faker, chart: Chart): Promise<void> {
  const { patient, clinician, phone, joinedDaysAgo } = chart;
  const story = faker.helpers.arrayElement(CASES);
  const intake = intakeOf(faker, story, phone);
  const answered = intake.slice(0, faker.number.int({ min: 2, max: intake.length }));
  await saveEntries(stage, patient, answered, momentAgo(stage, joinedDaysAgo));

  const firstDraw = joinedDaysAgo - DAYS_TO_FIRST_DRAW;
  for (const [draw, progress] of [0, 0.8, 1].entries()) {
    const daysAgo = firstDraw - draw * DAYS_BETWEEN_DRAWS;
    if (daysAgo < 2) return;
    const values = story.results.map(([marker, from, to, decimals]) => {
      const noise = faker.number.float({ min: 0.96, max: 1.04 });
      return [marker, ((from + (to - from) * progress) * noise).toFixed(decimals)] as const;
    });
    await fileLabReport(stage, clinician, daysAgo, values);
    if (draw === 0) {
      const started = { ...story.takes, startedOn: dateAgo(stage, daysAgo - 1) };
      await addProblem(stage.db, clinician, story.diagnosis, momentAgo(stage, daysAgo - 1, 25));
      await saveMedication(
        stage.db,
        clinician,
        started,
        momentAgo(stage, daysAgo - 1, 30),
        stopForAllergies,
      );
    }
  }
}
