import { eq } from 'drizzle-orm';
import { isSameAnswer } from '@core/editing/same-answer';
import type { Medication } from '@core/record/intake/medications/contract';
import { datesOutOfOrder, editMedication } from '@core/record/intake/medications/edit-medication';
import {
  isCurrent,
  medicationFacts,
  medicationForm,
  NEW_MEDICATION,
  type MedicationFacts,
  type MedicationForm,
} from '@core/record/intake/medications/medication';
import type { Answers } from '@core/record/intake/section';
import type { CalendarDate } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { medications } from '@server/db/schema/intake';
import { validate } from '@server/http/read-input';
import { assertCurrent, invalid, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { changeRecord } from '@server/modules/record/ownership/change-record';
import { deleteDraftOfFields, readDraft } from '../drafts';
import { loadMedications, recordMedicationList } from './medication-list';

const KEY = 'medication-statements';

type Changes = Partial<MedicationForm> & {
  id?: string | null;
  version?: number;
  allergyReason?: string | null;
};

/** Refuses what conflicts with an allergy. It is passed in, because the allergies read the intake. */
export type AllergyStop = (
  db: Database,
  scope: RecordScope,
  order: { names: string[]; occasion: 'medication'; reason: string | null | undefined },
  now: Date,
) => Promise<void>;

/** It is new, renamed or restarted. A course that is over is only history. */
function startsTaking(
  before: MedicationFacts | null,
  after: MedicationFacts,
  today: CalendarDate,
): boolean {
  const wasTaken =
    before?.name.toLowerCase() === after.name.toLowerCase() && isCurrent(before, today);
  return isCurrent(after, today) && !wasTaken;
}

export async function loadCurrent(
  db: Database,
  { patientId }: RecordScope,
  { id, version }: { id: string; version?: number },
  now: Date,
): Promise<Medication> {
  const current = (await loadMedications(db, patientId, now)).find(
    (each) => each.id === id.toLowerCase(),
  );
  if (!current) throw notFound();
  assertCurrent(version, current.version);
  return current;
}

export async function store(
  db: Database,
  scope: RecordScope,
  { current, facts }: { current: Medication | null; facts: MedicationFacts },
  now: Date,
): Promise<Medication> {
  const misordered = datesOutOfOrder(facts);
  if (misordered) throw invalid(misordered);
  const { dose: _dose, frequency: _frequency, ...columns } = medicationFacts.parse(facts);
  const values = {
    ...columns,
    ...authorshipOf(scope),
    version: (current?.version ?? 0) + 1,
    updatedAt: now,
  };
  const saved = current
    ? await db.update(medications).set(values).where(eq(medications.id, current.id)).returning()
    : await db
        .insert(medications)
        .values({ ...values, patientId: scope.patientId, createdAt: now })
        .returning();
  await recordMedicationList(db, scope, now);
  return loadCurrent(db, scope, only(saved), now);
}

/** The list has one draft, which may be of another medication, or say more of this one than is being saved. */
async function dropSavedDraft(db: Database, scope: RecordScope, saved: Answers): Promise<void> {
  const drafted = (await readDraft(db, scope, KEY))?.answers;
  if (!drafted) return;
  const fields = Object.entries(drafted).flatMap(([field, value]) =>
    isSameAnswer(typeof value === 'string' ? value.trim() : value, saved[field]) ? field : [],
  );
  await deleteDraftOfFields(db, scope, KEY, fields);
}

export function saveMedication(
  outer: Database,
  scope: RecordScope,
  changes: Changes,
  now: Date,
  stop: AllergyStop,
): Promise<Medication> {
  return changeRecord(outer, scope, async (db) => {
    const { id, version } = changes;
    const current = id ? await loadCurrent(db, scope, { id, version }, now) : null;
    const form = validate(medicationForm, { ...NEW_MEDICATION, ...current, ...changes });
    const today = await todayOf(db, scope.patientId, now);
    const facts = editMedication(current, form, today);
    const names = startsTaking(current, facts, today) ? [facts.name] : [];
    await stop(db, scope, { names, occasion: 'medication', reason: changes.allergyReason }, now);
    await dropSavedDraft(db, scope, { ...form, id: current?.id });
    return store(db, scope, { current, facts }, now);
  });
}
