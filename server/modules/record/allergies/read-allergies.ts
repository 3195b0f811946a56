import { eq } from 'drizzle-orm';
import { asOnePage } from '@core/contract/paging';
import type { Allergy, AllergyList } from '@core/record/allergies/contract';
import { intakeEntriesOf, statusOf, type KnownAllergies } from '@core/record/allergies/together';
import type { AllergyStatus } from '@core/record/intake/medical-history';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { allergies } from '@server/db/schema/allergies';
import { practices } from '@server/db/schema/practices';
import { lacksRight, type RecordScope } from '@server/http/scope';
import { inView, isWithheld, viewOf, type View } from '@server/http/visible-to';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { readIntakeAllergies } from './intake-allergies';

export const ALLERGY_PART = 'medical-history';

export type StoredAllergy = typeof allergies.$inferSelect & { practiceName: string | null };

const selectRows = prepared((db, view: Given<View>) =>
  db
    .select({ row: allergies, practiceName: practices.name })
    .from(allergies)
    .leftJoin(practices, eq(practices.id, allergies.sourcePracticeId))
    .where(inView(view, allergies))
    .orderBy(allergies.createdAt, allergies.id),
);

/** With those that were entered in error. */
export async function readEveryAllergyRow(
  db: Database,
  scope: RecordScope,
): Promise<StoredAllergy[]> {
  const found = await selectRows(db, viewOf(scope, ALLERGY_PART));
  return found.map(({ row, practiceName }) => ({ ...row, practiceName }));
}

export async function readAllergyRows(db: Database, scope: RecordScope): Promise<StoredAllergy[]> {
  return (await readEveryAllergyRow(db, scope)).filter((row) => !row.enteredInErrorAt);
}

export function toAllergy(row: StoredAllergy, { practiceId }: RecordScope): Allergy {
  const { id, version, substance, reaction, severity, reportedBy, status } = row;
  return {
    id,
    version,
    substance,
    reaction,
    severity,
    reportedBy,
    status,
    author: toAuthor(row, row.practiceName),
    isOwn: row.sourcePracticeId === practiceId,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    updatedBy: row.updatedByName,
  };
}

export async function readKnownAllergies(
  db: Database,
  scope: RecordScope,
): Promise<KnownAllergies<StoredAllergy>> {
  return { rows: await readAllergyRows(db, scope), intake: await readIntakeAllergies(db, scope) };
}

export async function readAllergyList(db: Database, scope: RecordScope): Promise<AllergyList> {
  const known = await readKnownAllergies(db, scope);
  return {
    ...asOnePage(known.rows.map((row) => toAllergy(row, scope))),
    withheld: isWithheld(scope, ALLERGY_PART),
    intakeEntries: intakeEntriesOf(known),
  };
}

/** For the chart's banner. Null for staff who may not read charts. */
export async function readAllergyStatus(
  db: Database,
  scope: RecordScope,
): Promise<AllergyStatus | null> {
  if (lacksRight(scope.caller, 'view-charts')) return null;
  return statusOf(await readKnownAllergies(db, scope));
}
