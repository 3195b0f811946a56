import { faker } from '@faker-js/faker/locale/en';
import { eq } from 'drizzle-orm';
import type { NewTrial } from '@core/care/trials/trial';
import { fullName } from '@core/people/name';
import { slotsOn } from '@core/record/doses/due';
import type { MetricFields } from '@core/record/wearables/metric-value';
import { daysBetween } from '@core/time/calendar-date';
import { only } from '@server/db/database';
import { doseLogs } from '@server/db/schema/doses';
import { patientAccounts, patients } from '@server/db/schema/patients';
import type { ChartScope, RecordScope } from '@server/http/scope';
import { closeTrial, startTrial } from '@server/modules/care/trials/write-trials';
import { loadMedications } from '@server/modules/record/intake/medications/medication-list';
import { saveMedication } from '@server/modules/record/intake/medications/save-medication';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { addValues } from '@server/modules/record/wearables/write-values';
import { atChart, dateAgo, momentAgo, type Cast, type Stage } from './stage';

const SEED = 3;
const WEEKS_8 = 56;
/** The panel's first patients have stories of their own. */
const OTHER_STORIES = 4;

interface Story extends Omit<NewTrial, 'startedOn' | 'reviewOn'> {
  /** The start and the review, in days ago. */
  days: [start: number, review: number];
  closing?: { decision: 'continue' | 'change' | 'stop'; comment?: string };
}

const NORAS: Story[] = [
  {
    title: 'Levothyroxine',
    measure: { kind: 'lab', code: 'tsh' },
    target: { direction: 'down', value: 2.5 },
    days: [593, 530],
    closing: { decision: 'continue', comment: 'Stay on 75 mcg.' },
    isShared: true,
  },
  {
    title: 'Magnesium glycinate',
    measure: { kind: 'metric', code: 'sleep' },
    target: { direction: 'up' },
    days: [450, 394],
    onsetDays: 14,
    closing: { decision: 'continue' },
    isShared: true,
  },
  {
    title: 'Screens off by 9:30',
    measure: { kind: 'metric', code: 'sleep-score' },
    target: { direction: 'up', value: 78 },
    days: [62, 6],
    onsetDays: 7,
    isShared: true,
  },
  {
    title: 'Psyllium husk',
    measure: { kind: 'lab', code: 'ldl' },
    target: { direction: 'down', value: 100 },
    days: [143, 3],
    baselineDays: 140,
  },
  {
    title: 'A walk after lunch',
    measure: { kind: 'check-in', code: 'energyLevels' },
    target: { direction: 'up', value: 8 },
    days: [4, -52],
  },
];

/** By the medications in fill-chart.ts. */
const LAB_AIMS: Record<string, { code: string; value: number }> = {
  Metformin: { code: 'Hemoglobin A1c', value: 6.7 },
  Rosuvastatin: { code: 'ldl', value: 108 },
  Levothyroxine: { code: 'tsh', value: 4 },
};

/** By how much the pressure falls, what share of doses is skipped, and for how many days it is measured. */
const ON_LOSARTAN = [
  { startedAgo: 60, fall: 13, skips: 0.06, measuredDays: 56 },
  { startedAgo: 66, fall: -1, skips: 0.04, measuredDays: 56 },
  { startedAgo: 80, fall: 2, skips: 0.75, measuredDays: 56 },
  { startedAgo: 110, fall: 8, skips: null, measuredDays: 2 },
  { startedAgo: 125, fall: 16, skips: 0.1, measuredDays: 56 },
  { startedAgo: 140, fall: 9, skips: null, measuredDays: 56 },
  { startedAgo: 25, fall: 10, skips: 0.05, measuredDays: 24 },
];

async function runTrial(stage: Stage, chart: ChartScope, story: Story): Promise<void> {
  const {
    days: [start, review],
    closing,
    ...rest
  } = story;
  const asked = { ...rest, startedOn: dateAgo(stage, start), reviewOn: dateAgo(stage, review) };
  const { id } = await startTrial(stage, chart, asked, momentAgo(stage, start, 90));
  if (closing) await closeTrial(stage.db, chart, id, closing, momentAgo(stage, review - 4));
}

/** Days ago, oldest first, with noise that carries over from one day to the next. Some days are missed. */
function noisyDays(from: number, to: number): { daysAgo: number; noise: number }[] {
  let noise = 0;
  return Array.from({ length: from - to + 1 }, (_, index) => {
    noise = 0.3 * noise + faker.number.float() + faker.number.float() - 1;
    return { daysAgo: from - index, noise };
  }).filter(() => faker.number.float() > 0.12);
}

async function seedNorasTrials(stage: Stage, { clinician, nora }: Cast): Promise<void> {
  const scores = noisyDays(125, 1).map(({ daysAgo, noise }): MetricFields => ({
    healthProviderCode: 'oura',
    metricCode: 'sleep-score',
    startDate: dateAgo(stage, daysAgo),
    valueInt: Math.round(73 + 10 * Math.min(1, Math.max(0, (62 - daysAgo) / 7)) + 8 * noise),
  }));
  await addValues(stage.db, nora, scores, null, momentAgo(stage, 1));
  for (const story of NORAS) await runTrial(stage, atChart(clinician, nora.patientId), story);
}

async function asPatient({ db }: Stage, { caller, patientId }: ChartScope): Promise<RecordScope> {
  const { accountId, name } = only(
    await db
      .select({ accountId: patientAccounts.accountId, name: patients })
      .from(patientAccounts)
      .innerJoin(patients, eq(patients.id, patientAccounts.patientId))
      .where(eq(patients.id, patientId)),
  );
  const context = { kind: 'patient', id: patientId, patientId, isDeleted: false } as const;
  const own = { ...caller, accountId, displayName: fullName(name), context };
  return { caller: own, patientId, practiceId: null, withheld: [] };
}

async function tryLosartan(
  stage: Stage,
  chart: ChartScope,
  { startedAgo, fall, skips, measuredDays }: (typeof ON_LOSARTAN)[number],
): Promise<void> {
  const { db } = stage;
  const patient = await asPatient(stage, chart);
  const losartan = {
    name: 'Losartan',
    dose: '50 mg',
    frequency: 'Every morning',
    purpose: 'High blood pressure',
    startedOn: dateAgo(stage, startedAgo),
  };
  const course = await saveMedication(
    db,
    chart,
    losartan,
    momentAgo(stage, startedAgo),
    stopForAllergies,
  );
  const days = noisyDays(startedAgo + WEEKS_8, Math.max(1, startedAgo - measuredDays));
  const pressures = days.map(({ daysAgo, noise }): MetricFields => {
    const systolic = 146 - fall * Math.min(1, Math.max(0, (startedAgo - daysAgo) / 7)) + 11 * noise;
    return {
      metricCode: 'blood-pressure',
      startDate: `${dateAgo(stage, daysAgo)}T07:30`,
      multiDimValues: { systolic: Math.round(systolic), diastolic: Math.round(systolic * 0.62) },
    };
  });
  await addValues(db, patient, pressures, null, momentAgo(stage, 1));
  const marks = days.flatMap(({ daysAgo }) =>
    (skips === null ? [] : slotsOn(course, dateAgo(stage, daysAgo))).map((slot) => ({
      patientId: chart.patientId,
      medicationId: course.id,
      date: dateAgo(stage, daysAgo),
      slot,
      status: faker.number.float() < (skips ?? 0) ? ('skipped' as const) : ('taken' as const),
      ...authorshipOf(patient),
      createdAt: momentAgo(stage, daysAgo),
    })),
  );
  if (marks.length > 0) await db.insert(doseLogs).values(marks);
  await runTrial(stage, chart, {
    title: 'Losartan',
    medicationId: course.id,
    measure: { kind: 'metric', code: 'blood-pressure' },
    target: { direction: 'down' },
    days: [startedAgo, startedAgo - WEEKS_8],
    onsetDays: 7,
    closing: startedAgo > 120 ? { decision: 'continue' } : undefined,
  });
}

/** A trial of each verdict, and enough of them for the practice's outcomes. */
export async function seedTrials(stage: Stage, cast: Cast): Promise<void> {
  faker.seed(SEED);
  await seedNorasTrials(stage, cast);
  const waiting = [...ON_LOSARTAN];
  for (const patientId of cast.panel.slice(OTHER_STORIES)) {
    const chart = atChart(cast.clinician, patientId);
    const [first] = await loadMedications(stage.db, patientId, stage.now);
    if (!first?.startedOn) continue;
    const start = daysBetween(first.startedOn, dateAgo(stage, 0));
    const aim = LAB_AIMS[first.name];
    if (aim && start > 100)
      await runTrial(stage, chart, {
        title: first.name,
        medicationId: first.id,
        measure: { kind: 'lab', code: aim.code },
        target: { direction: 'down', value: aim.value },
        days: [start, start - 91],
        closing: { decision: 'continue' },
      });
    // Only for someone who had been a patient throughout the baseline.
    const place = waiting.findLastIndex(({ startedAgo }) => startedAgo + WEEKS_8 < start);
    for (const story of place < 0 ? [] : waiting.splice(place, 1))
      await tryLosartan(stage, chart, story);
  }
}
