import { eq } from 'drizzle-orm';
import { isSameAnswer } from '@core/editing/same-answer';
import {
  allergyFacts,
  isActive,
  NEW_ALLERGY,
  type AllergyFacts,
} from '@core/record/allergies/allergy';
import type { Allergy } from '@core/record/allergies/contract';
import { entriesOf } from '@core/record/allergies/read-text';
import { only, type Database } from '@server/db/database';
import { allergies } from '@server/db/schema/allergies';
import { assertCurrent, conflict, invalid, notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { readAllergyRows, toAllergy, type StoredAllergy } from './read-allergies';

// Every function here needs the record locked.

const MOST_ALLERGIES = 200;

function find(rows: StoredAllergy[], id: string): StoredAllergy {
  const row = rows.find((each) => each.id === id.toLowerCase());
  if (!row) throw notFound();
  return row;
}

async function readAllergy(db: Database, scope: RecordScope, id: string): Promise<Allergy> {
  return toAllergy(find(await readAllergyRows(db, scope), id), scope);
}

function assertNamesSomething(substance: string): void {
  if (entriesOf(substance).every(({ isDenial }) => isDenial))
    throw invalid({ substance: 'Name what the allergy is to. “None known” is a separate answer' });
}

/** Another source may list the same substance, so that each keeps its own word for it. */
function assertUnlisted(rows: StoredAllergy[], scope: RecordScope, substance: string): void {
  const twin = rows.find(
    (row) =>
      row.sourcePracticeId === scope.practiceId &&
      row.substance.toLowerCase() === substance.toLowerCase(),
  );
  if (twin)
    throw conflict(
      `${twin.substance} is already listed${isActive(twin) ? '' : ', as resolved'}. Change that entry instead.`,
    );
}

function notTheSource({ practiceName }: StoredAllergy, deed: string): Error {
  return conflict(`Only ${practiceName ?? 'the patient'}, who entered this allergy, can ${deed}.`);
}

type NewAllergy = Partial<AllergyFacts> & { substance: string; fromIntake?: string | null };

/** Answers the new row's id. It may stand beside another for the same substance. */
export async function insertAllergy(
  db: Database,
  scope: RecordScope,
  { listed, given }: { listed: StoredAllergy[]; given: NewAllergy },
  now: Date,
): Promise<string> {
  assertNamesSomething(given.substance);
  if (listed.length >= MOST_ALLERGIES)
    throw conflict(`A record holds at most ${MOST_ALLERGIES} allergies.`);
  const values = {
    ...NEW_ALLERGY,
    ...given,
    ...authorshipOf(scope),
    patientId: scope.patientId,
    earlier: [],
    version: 1,
    createdAt: now,
    updatedAt: now,
    updatedByName: scope.caller.displayName,
  };
  return only(await db.insert(allergies).values(values).returning()).id;
}

export async function addAllergy(
  db: Database,
  scope: RecordScope,
  given: NewAllergy,
  now: Date,
): Promise<Allergy> {
  const listed = await readAllergyRows(db, scope);
  assertUnlisted(listed, scope, given.substance);
  return readAllergy(db, scope, await insertAllergy(db, scope, { listed, given }, now));
}

export async function changeAllergy(
  db: Database,
  scope: RecordScope,
  id: string,
  { version, ...changes }: Partial<AllergyFacts> & { version?: number },
  now: Date,
): Promise<Allergy> {
  const rows = await readAllergyRows(db, scope);
  const row = find(rows, id);
  assertCurrent(version, row.version);
  const [before, after] = [allergyFacts.parse(row), allergyFacts.parse({ ...row, ...changes })];
  if (isSameAnswer(before, after)) return toAllergy(row, scope);

  // Whether what a patient reported still holds is a clinical judgement, and so is open to staff.
  const judgesReport =
    row.sourcePracticeId === null && isSameAnswer(before, { ...after, status: before.status });
  if (row.sourcePracticeId !== scope.practiceId && !judgesReport)
    throw notTheSource(row, 'change it');
  assertNamesSomething(after.substance);
  if (after.substance.toLowerCase() !== before.substance.toLowerCase())
    assertUnlisted(rows, scope, after.substance);

  const saved = { savedAt: row.updatedAt.toISOString(), savedBy: row.updatedByName };
  await db
    .update(allergies)
    .set({
      ...after,
      earlier: [...row.earlier, { ...before, ...saved }],
      version: row.version + 1,
      updatedAt: now,
      updatedByName: scope.caller.displayName,
    })
    .where(eq(allergies.id, row.id));
  return readAllergy(db, scope, row.id);
}

export async function deleteAllergy(
  db: Database,
  scope: RecordScope,
  id: string,
  now: Date,
): Promise<void> {
  const row = find(await readAllergyRows(db, scope), id);
  if (row.sourcePracticeId !== scope.practiceId) throw notTheSource(row, 'remove it');
  await db.update(allergies).set({ enteredInErrorAt: now }).where(eq(allergies.id, row.id));
}
