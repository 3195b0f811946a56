import { and, eq, isNull } from 'drizzle-orm';
import { toPage } from '@core/contract/paging';
import type { Withheld } from '@core/contract/record-shapes';
import { isSameAnswer } from '@core/editing/same-answer';
import type { Medication, MedicationList } from '@core/record/intake/medications/contract';
import {
  isCurrent,
  picturedMedication,
  withDoseOn,
} from '@core/record/intake/medications/medication';
import { addDays, latestDateAnywhere, utcDateOf } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { medications } from '@server/db/schema/intake';
import { practices } from '@server/db/schema/practices';
import type { RecordScope } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { authorshipOf, toAuthor } from '@server/modules/record/ownership/authorship';
import { readSection } from '../read-sections';
import { appendRevision, loadSection } from '../revisions';

const KEY = 'medication-statements';

const selectMedications = prepared((db, { patientId }: Given<{ patientId: string }>) =>
  db
    .select({ row: medications, practiceName: practices.name })
    .from(medications)
    .leftJoin(practices, eq(practices.id, medications.sourcePracticeId))
    .where(and(eq(medications.patientId, patientId), isNull(medications.enteredInErrorAt)))
    .orderBy(medications.createdAt, medications.id),
);

/** For writes, which the gate refuses on a withheld part. */
export async function loadMedications(
  db: Database,
  patientId: string,
  now: Date,
): Promise<Medication[]> {
  const rows = await selectMedications(db, { patientId });
  // Most lists have no recent or planned change of dose, and for them any zone's today will do.
  const past = addDays(utcDateOf(now), -1);
  const hasLateChange = rows.some(({ row }) => row.doses.some(({ from }) => from && from > past));
  const today = hasLateChange ? await todayOf(db, patientId, now) : past;
  return rows.map(({ row, practiceName }) => {
    const { id, name, kind, purpose, startedOn, stoppedOn, doses, version } = row;
    const { dose, frequency } = withDoseOn({ doses }, today);
    const updated = {
      updatedAt: row.updatedAt.toISOString(),
      updatedBy: toAuthor(row, practiceName),
    };
    return {
      id,
      patientId,
      name,
      kind,
      dose,
      frequency,
      purpose,
      startedOn,
      stoppedOn,
      doses,
      version,
      ...updated,
    };
  });
}

export async function readMedications(
  db: Database,
  scope: RecordScope,
  now: Date,
): Promise<MedicationList | Withheld> {
  const view = await readSection(db, scope, KEY);
  if (view.withheld) return { patientId: view.patientId, withheld: true };
  const { key: _key, answers, ...facts } = view;
  const list = await loadMedications(db, scope.patientId, now);
  const page = toPage(list, list.length, { page: 1, pageSize: Math.max(1, list.length) });
  return { ...page, ...facts, takesNone: answers.takesNone === true };
}

export function findTaken(list: Medication[], now: Date): Medication | undefined {
  return list.find((medication) => isCurrent(medication, latestDateAnywhere(now)));
}

/** Leaves a picture of the whole list as the section's next revision. */
export async function recordMedicationList(
  db: Database,
  scope: RecordScope,
  now: Date,
  { saysNone = false, authorship = authorshipOf(scope) } = {},
): Promise<void> {
  const current = await loadSection(db, scope.patientId, KEY);
  const list = await loadMedications(db, scope.patientId, now);
  // Listing what was taken in the past does not turn "none" back into "not answered".
  const takesNone = (saysNone || current.answers.takesNone === true) && !findTaken(list, now);
  const answers = {
    takesNone: takesNone || null,
    medications: list.map((medication) => picturedMedication.parse(medication)),
  };
  await appendRevision(db, { ...current, answers, authorship }, now);
}

export async function isListOutdated(db: Database, patientId: string, now: Date): Promise<boolean> {
  const { answers } = await loadSection(db, patientId, KEY);
  const list = await loadMedications(db, patientId, now);
  const pictures = list.map((medication) => picturedMedication.parse(medication));
  return !isSameAnswer(answers.medications ?? [], pictures);
}
