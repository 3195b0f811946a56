import { and, eq } from 'drizzle-orm';
import { nameProduct } from '@core/care/prescriptions/strength';
import type { Note } from '@core/care/notes/contract';
import type { Order } from '@core/care/orders/contract';
import { describeDiagnosis } from '@core/care/orders/order';
import { describeSupply } from '@core/care/prescriptions/progress';
import { describeDecision, type VisitLine } from '@core/chart/visit/lines';
import { describeAllergy } from '@core/record/allergies/allergy';
import type { Medication } from '@core/record/intake/medications/contract';
import { describeProblem } from '@core/record/problems/problem';
import { listVitals } from '@core/record/vitals/vitals';
import type { CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { medications } from '@server/db/schema/intake';
import type { ChartScope } from '@server/http/scope';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { readOrdersSince } from '@server/modules/care/orders/read-orders';
import { readPrescriptions } from '@server/modules/care/prescriptions/read-prescriptions';
import {
  readKnownAllergies,
  type StoredAllergy,
} from '@server/modules/record/allergies/read-allergies';
import { readMedications } from '@server/modules/record/intake/medications/medication-list';
import { readProblems } from '@server/modules/record/problems/read-problems';
import { readVitals } from '@server/modules/record/vitals/read-vitals';
import { findSpan, type Span } from './find-span';
import { readTrialLines } from './trial-lines';

// The lists hold what was entered at a visit. The note is worked out from them, so a correction there mends both.

const MOST_VITALS = 10;

export interface Entered {
  lines: VisitLine[];
  /** No later note has been begun. */
  isLatest: boolean;
  list: Medication[];
  /** When the practice last saved each medication of which it is the last editor, by id. */
  savedAt: Map<string, Date>;
  medications: { medication: Medication; line: VisitLine }[];
  orders: { order: Order; line: VisitLine }[];
}

async function readFindings(
  db: Database,
  scope: ChartScope,
  date: CalendarDate,
  isWithin: Span['isWithin'],
): Promise<VisitLine[]> {
  const { units } = await readPreferences(db, scope.caller);
  const { rows } = await readKnownAllergies(db, scope);
  const { data: sets } = await readVitals(db, scope, { page: 1, pageSize: MOST_VITALS });
  // Staff may resolve an allergy that stays the patient's own entry.
  const isOurs = (row: StoredAllergy): boolean =>
    row.sourcePracticeId === scope.practiceId || row.updatedByName === scope.caller.displayName;
  const state = (status: string): string => (status === 'active' ? '' : `, ${status}`);
  return [
    ...rows
      .filter((row) => isOurs(row) && isWithin(row.updatedAt))
      .map((row): VisitLine => ({
        section: 'subjective',
        text: `Allergy: ${describeAllergy(row)}${state(row.status)}`,
      })),
    ...sets
      .filter((set) => set.isOwn && isWithin(set.takenAt))
      .toReversed()
      .map((set): VisitLine => ({
        section: 'objective',
        text:
          listVitals(set, units)
            .map(({ name, text }) => `${name} ${text}`)
            .join(', ') + (set.day === date ? '' : `, on ${formatDate(set.day)}`),
      })),
    ...(await readProblems(db, scope))
      .filter((problem) => problem.isOwn && isWithin(problem.updatedAt))
      .map((problem): VisitLine => ({
        section: 'assessment',
        text: describeProblem(problem) + state(problem.status),
      })),
  ];
}

function describeOrder({ tests, diagnoses, dueOn, instructions }: Order): string {
  const reasons =
    diagnoses.length > 0 ? `, for ${diagnoses.map(describeDiagnosis).join('; ')}` : '';
  const order = `Order ${tests.map(({ name }) => name).join(', ')}${reasons}. Due ${formatDate(dueOn)}`;
  return [order, instructions].filter(Boolean).join('. ');
}

const selectSaved = prepared((db, given: Given<{ patientId: string; practiceId: string }>) =>
  db
    .select({
      id: medications.id,
      createdAt: medications.createdAt,
      updatedAt: medications.updatedAt,
    })
    .from(medications)
    .where(
      and(
        eq(medications.patientId, given.patientId),
        eq(medications.sourcePracticeId, given.practiceId),
      ),
    ),
);

/** What this practice has entered for a draft's visit. */
export async function readEntered(
  db: Database,
  scope: ChartScope,
  note: Note,
  now: Date,
): Promise<Entered> {
  const span = await findSpan(db, scope, note);
  const { isWithin, isLatest } = span;
  const { date } = note.content;
  const found = await readMedications(db, scope, now);
  const list = found.withheld ? [] : found.data;
  const saved = await selectSaved(db, { patientId: scope.patientId, practiceId: scope.practiceId });
  const decided = list.flatMap((medication) => {
    const row = saved.find(({ id, updatedAt }) => id === medication.id && isWithin(updatedAt));
    const line = row && describeDecision({ ...medication, isNew: isWithin(row.createdAt) }, date);
    return line ? { medication, line } : [];
  });
  const inPlan = (text: string): VisitLine => ({ section: 'plan', text });
  const placed = (await readOrdersSince(db, scope, span.earliestDay))
    .filter(({ createdAt }) => isWithin(createdAt))
    .map((order) => ({ order, line: inPlan(describeOrder(order)) }));
  const written = (await readPrescriptions(db, scope))
    .filter(({ createdAt, voided }) => !voided && isWithin(createdAt))
    .map((each) => inPlan(`Prescription for ${nameProduct(each)}. ${describeSupply(each)}`));
  return {
    lines: [
      ...(await readFindings(db, scope, date, isWithin)),
      ...[...decided, ...placed].map(({ line }) => line),
      ...written,
      ...(await readTrialLines(db, scope, span, now)),
    ],
    isLatest,
    list,
    savedAt: new Map(saved.map(({ id, updatedAt }) => [id, updatedAt])),
    medications: decided,
    orders: placed,
  };
}
