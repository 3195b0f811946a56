import { eq, inArray } from 'drizzle-orm';
import { inBatches } from '../../db/batches';
import type { Database } from '../../db/database';
import { labImports, labResults } from '../../db/schema/labs';
import type { ResultRow } from './result-row';

/** Takes an import's results out, corrections to them included, and brings back what they replaced. */
export async function undoImport(
  db: Database,
  patientId: string,
  importId: string,
  now: Date,
): Promise<void> {
  const rows = await db.select().from(labResults).where(eq(labResults.patientId, patientId));
  const byId = new Map(rows.map((row) => [row.id, row]));
  const ofImport = rows.filter((row) => row.importId === importId);

  function standsBefore(row: ResultRow): ResultRow | undefined {
    const earlier = byId.get(row.supersedesId ?? '');
    const isGone = earlier?.importId === importId || earlier?.retiredAs === 'entered-in-error';
    return earlier && isGone ? standsBefore(earlier) : earlier;
  }
  const restored = ofImport
    .filter(({ retiredAt }) => retiredAt === null)
    .flatMap((row) => standsBefore(row) ?? []);

  const set = async (
    changed: ResultRow[],
    values: Pick<ResultRow, 'retiredAt' | 'retiredAs'>,
  ): Promise<void> => {
    for (const batch of inBatches(changed))
      await db
        .update(labResults)
        .set(values)
        .where(
          inArray(
            labResults.id,
            batch.map(({ id }) => id),
          ),
        );
  };
  await set(ofImport, { retiredAt: now, retiredAs: 'entered-in-error' });
  await set(restored, { retiredAt: null, retiredAs: null });
  await db.update(labImports).set({ undoneAt: now }).where(eq(labImports.id, importId));
}
