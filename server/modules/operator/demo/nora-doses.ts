import { slotsOn } from '@core/record/doses/due';
import type { RecordScope } from '@server/http/scope';
import { markDose } from '@server/modules/record/doses/write-doses';
import { loadMedications } from '@server/modules/record/intake/medications/medication-list';
import { dateAgo, momentAgo, type Stage } from './stage';

const DAYS = 8;

/** Her last week, up to the day before yesterday, so that today is unmarked in every time zone. */
export async function seedNoraDoses(stage: Stage, nora: RecordScope): Promise<void> {
  for (const course of await loadMedications(stage.db, nora.patientId, stage.now)) {
    const step = course.frequency?.startsWith('Every other') ? 2 : 1;
    for (let daysAgo = DAYS; daysAgo >= 2; daysAgo -= step) {
      const date = dateAgo(stage, daysAgo);
      const status = daysAgo === 5 && course.kind === 'supplement' ? 'skipped' : 'taken';
      for (const slot of slotsOn(course, date))
        await markDose(
          stage.db,
          nora,
          { medicationId: course.id, date, slot, status },
          momentAgo(stage, daysAgo),
        );
    }
  }
}
