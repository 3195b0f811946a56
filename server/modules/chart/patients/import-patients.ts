import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { ImportedPatient } from '@core/chart/patients/chart';
import { createRoll } from '@core/chart/patients/same-person';
import { uniteTags } from '@core/chart/patients/tags';
import { listContactDetails } from '@core/people/contact';
import { inBatches } from '@server/db/batches';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { auditShown, type Audited } from '@server/http/audit';
import type { StaffScope } from '@server/http/scope';
import { toColumns, type Details } from '@server/modules/practice/panel/patient-row';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { startGeneralInformation } from '@server/modules/record/intake/contact-details';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { findDuplicates } from './duplicates';

/** Starts a chart for each person whom the practice does not have, so that importing twice adds nobody. */
export function importPatients(
  { db: outer, entry }: Audited,
  scope: StaffScope,
  people: ImportedPatient[],
  now: Date,
): Promise<{ added: number; repeated: number }> {
  const { practiceId } = scope;
  return outer.transaction(async (db) => {
    await assertTakesOn(db, practiceId, 'patients', now);
    // Two imports take turns, and the second sees the first one's patients.
    await db.select().from(practices).where(eq(practices.id, practiceId)).for('no key update');
    const roll = createRoll<Details>((await findDuplicates(db, practiceId, people, now)).flat());
    const fresh: ImportedPatient[] = [];
    for (const person of people) {
      if (roll.find(person)) continue;
      roll.add(person);
      fresh.push(person);
    }

    for (const batch of inBatches(fresh)) {
      const charts = batch.map(({ tags = [], ...answers }) => ({
        patientId: randomUUID(),
        answers,
        tags,
      }));
      await db.insert(patients).values(
        charts.map(({ patientId: id, answers }) => ({
          ...toColumns(answers),
          id,
          createdAt: now,
        })),
      );
      await db.insert(careLinks).values(
        charts.map(({ patientId, tags }) => ({
          practiceId,
          patientId,
          status: 'active' as const,
          since: now,
          tags: uniteTags(tags),
        })),
      );
      const detailed = charts.filter(({ answers }) => listContactDetails(answers).length > 0);
      await startGeneralInformation(db, detailed, authorshipOf(scope), now);
      await auditShown({ db, entry }, 'general-information', charts);
    }
    return { added: fresh.length, repeated: people.length - fresh.length };
  });
}
