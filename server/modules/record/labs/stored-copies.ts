import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Copy } from '@core/record/labs/versions/copy';
import { fromJson, inBatches } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { labResults } from '@server/db/schema/labs';
import type { RecordScope } from '@server/http/scope';
import { isInQuestion } from './in-question';
import { toColumns, toCopy } from './result-row';

/** Every copy of each result that has a copy like this, whoever may see it: a change must allow for all. */
export async function loadCopies(db: Database, patientId: string, like?: SQL): Promise<Copy[]> {
  const ofPatient = eq(labResults.patientId, patientId);
  const keys = db
    .select({ key: labResults.resultKey })
    .from(labResults)
    .where(and(ofPatient, like));
  const rows = await db
    .select()
    .from(labResults)
    .where(and(ofPatient, like && inArray(labResults.resultKey, keys)))
    .orderBy(labResults.createdAt, labResults.id);
  return rows.map(toCopy);
}

export function loadInQuestion(db: Database, patientId: string): Promise<Copy[]> {
  return loadCopies(db, patientId, isInQuestion(eq(labResults.patientId, patientId)));
}

type Standing = Pick<Copy, 'id' | 'resultKey' | 'edition' | 'retiredAs' | 'keptAt'>;

function standingOf({ id, resultKey, edition, retiredAs, keptAt }: Copy): Standing {
  return { id, resultKey, edition, retiredAs, keptAt };
}

/** Stores where each of the copies that were loaded now stands. Their wording is left alone. */
export async function saveStandings(
  db: Database,
  before: readonly Copy[],
  after: readonly Copy[],
  now: Date,
): Promise<void> {
  const stored = new Map(before.map((copy) => [copy.id, JSON.stringify(standingOf(copy))]));
  const changed = after
    .map(standingOf)
    .filter((each) => stored.has(each.id) && stored.get(each.id) !== JSON.stringify(each));
  const { id, resultKey, edition, retiredAs, keptAt } = labResults;
  for (const batch of inBatches(changed)) {
    await db
      .update(labResults)
      .set({
        resultKey: sql`given."resultKey"`,
        edition: sql`given.edition`,
        keptAt: sql`given."keptAt"`,
        retiredAs: sql`given."retiredAs"`,
        retiredAt: sql`case when given."retiredAs" is not null then ${now.toISOString()}::timestamptz end`,
      })
      .from(fromJson({ id, resultKey, edition, retiredAs, keptAt }, JSON.stringify(batch)))
      .where(eq(id, sql`given.id`));
  }
}

export async function insertCopies(
  db: Database,
  scope: RecordScope,
  copies: readonly Copy[],
  now: Date,
): Promise<void> {
  const rows = copies.map((copy) => ({
    ...toColumns(scope, copy, now),
    ...standingOf(copy),
    importId: copy.importId,
    version: copy.version,
    supersedesId: copy.supersedesId,
    isWithdrawal: copy.isWithdrawal,
    issuedAt: copy.issuedAt === null ? null : new Date(copy.issuedAt),
    retiredAt: copy.retiredAs && now,
    createdAt: now,
  }));
  for (const batch of inBatches(rows)) await db.insert(labResults).values(batch);
}
