import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { toNewcomer, type ImportedPatient, type Newcomer } from '@core/chart/patients/chart';
import { createRoll } from '@core/chart/patients/same-person';
import { uniteTags } from '@core/chart/patients/tags';
import { listContactDetails } from '@core/people/contact';
import { inBatches } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { auditShown, type Audited } from '@server/http/audit';
import type { StaffScope } from '@server/http/scope';
import { findTakenIds, keepTexts } from '@server/modules/care/imported/imported-texts';
import { toColumns, type Details } from '@server/modules/practice/panel/patient-row';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { startGeneralInformation } from '@server/modules/record/intake/contact-details';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { findDuplicates } from './duplicates';

/** Two imports take turns until their transactions end, and the second sees the first one's patients. */
export async function takeTurnToImport(db: Database, practiceId: string): Promise<void> {
  await db
    .select({ id: practices.id })
    .from(practices)
    .where(eq(practices.id, practiceId))
    .for('no key update');
}

/** With their contact details, their tags and their imported text. Nobody is told. */
export async function startCharts(
  db: Database,
  scope: StaffScope,
  newcomers: Newcomer[],
  now: Date,
): Promise<{ patientIds: string[]; textIds: string[] }> {
  const { practiceId } = scope;
  await assertTakesOn(db, practiceId, 'patients', now);
  const charts = newcomers.map(({ person: { tags = [], ...answers }, ...text }) => ({
    patientId: randomUUID(),
    answers,
    tags,
    text,
  }));
  await db
    .insert(patients)
    .values(
      charts.map(({ patientId: id, answers }) => ({ ...toColumns(answers), id, createdAt: now })),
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
  const texts = charts.map(({ patientId, text }) => ({ patientId, ...text }));
  return {
    patientIds: charts.map(({ patientId }) => patientId),
    textIds: await keepTexts(db, scope, texts, now),
  };
}

/** Starts a chart for each person whom the practice does not have, so that importing twice adds nobody. */
export function importPatients(
  { db: outer, entry }: Audited,
  scope: StaffScope,
  people: ImportedPatient[],
  now: Date,
): Promise<{ added: number; repeated: number }> {
  const { practiceId } = scope;
  const given = people.map(toNewcomer);
  return outer.transaction(async (db) => {
    await assertTakesOn(db, practiceId, 'patients', now);
    await takeTurnToImport(db, practiceId);
    const roll = createRoll<Details>((await findDuplicates(db, practiceId, people, now)).flat());
    const taken = await findTakenIds(
      db,
      practiceId,
      given.flatMap(({ oldId }) => oldId ?? []),
    );
    const fresh: Newcomer[] = [];
    for (const newcomer of given) {
      const { person, oldId } = newcomer;
      if (roll.find(person) || (oldId && taken.has(oldId))) continue;
      roll.add(person);
      if (oldId) taken.add(oldId);
      fresh.push(newcomer);
    }

    for (const batch of inBatches(fresh)) {
      const { patientIds } = await startCharts(db, scope, batch, now);
      await auditShown(
        { db, entry },
        'general-information',
        patientIds.map((patientId) => ({ patientId })),
      );
    }
    return { added: fresh.length, repeated: people.length - fresh.length };
  });
}
