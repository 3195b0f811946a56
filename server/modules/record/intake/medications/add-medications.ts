import type { Medication } from '@core/record/intake/medications/contract';
import { datesOutOfOrder } from '@core/record/intake/medications/edit-medication';
import {
  isCurrent,
  isListed,
  type MedicationFacts,
} from '@core/record/intake/medications/medication';
import { latestDateAnywhere, type CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { medications } from '@server/db/schema/intake';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { readMedications, recordMedicationList } from './medication-list';

/** It only adds: nothing that is listed changes, nor does the answer that nothing is taken. Answers the new ids. */
export async function addMedications(
  db: Database,
  scope: RecordScope,
  courses: MedicationFacts[],
  now: Date,
  isKnown: (course: MedicationFacts, list: Medication[], today: CalendarDate) => boolean = isListed,
): Promise<string[]> {
  for (const [index, course] of courses.entries()) {
    const [problem] = Object.values(datesOutOfOrder(course) ?? {});
    if (problem) throw invalid({ [`medications.${index}`]: problem });
  }
  const [list, today] = [await readMedications(db, scope, now), latestDateAnywhere(now)];
  if (list.withheld) throw notFound();
  const fresh = courses.filter((course) => !isKnown(course, list.data, today));
  if (list.takesNone && fresh.some((course) => isCurrent(course, today)))
    throw conflict(
      'The health profile says that nothing is taken. Add one medication there first.',
    );
  if (fresh.length === 0) return [];

  const added = await db
    .insert(medications)
    .values(
      fresh.map(({ dose: _dose, frequency: _frequency, ...columns }, index) => ({
        ...columns,
        ...authorshipOf(scope),
        patientId: scope.patientId,
        version: 1,
        // The list is in order of creation.
        createdAt: new Date(now.getTime() - fresh.length + index + 1),
        updatedAt: now,
      })),
    )
    .returning({ id: medications.id });
  await recordMedicationList(db, scope, now);
  return added.map(({ id }) => id);
}
