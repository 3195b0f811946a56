import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { only, rowsOf, type Database } from '@server/db/database';
import { allowLongStatements } from '@server/db/time-limits';
import type { Closing, Copying, Parting, Resuming } from '@server/modules/record/kind/kind';
import { KINDS } from './all-kinds';

async function moveOwned(
  db: Database,
  practiceId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  for (const { root } of KINDS.filter((kind) => kind.owner === 'practice'))
    await db
      .update(root)
      .set({ patientId: to })
      .where(and(eq(root.patientId, from), eq(root.practiceId, practiceId)));
}

// A copy of this many lab results takes about half a second.
const MANY_ROWS = 5000;

export async function isLargeRecord(db: Database, patientId: string): Promise<boolean> {
  const tables = KINDS.flatMap((kind) => (kind.owner === 'patient' ? kind.tables : []));
  const holdMany = tables
    .filter((table) => 'patientId' in getTableColumns(table))
    .map(
      (table) =>
        sql`exists (select from ${table} where patient_id = ${patientId} offset ${MANY_ROWS})`,
    );
  const asked = sql`select ${sql.join(holdMany, sql` or `)} as "isLarge"`;
  return only(await rowsOf<{ isLarge: boolean }>(db, asked)).isLarge;
}

/** Gives a copy what the practice sees and what it owns. Stored files never change, and are shared. */
export async function fillCopy(copying: Copying): Promise<void> {
  const { db, scope, copyId } = copying;
  await allowLongStatements(db);
  for (const kind of KINDS) if (kind.owner === 'patient') await kind.copy(copying);
  await moveOwned(db, scope.practiceId, { from: scope.patientId, to: copyId });
}

export async function returnFromCopy(resuming: Resuming): Promise<void> {
  const { db, practiceId, patientId, copyId } = resuming;
  for (const kind of KINDS) if (kind.owner === 'patient') await kind.resume?.(resuming);
  await moveOwned(db, practiceId, { from: copyId, to: patientId });
}

export async function detachKinds(parting: Parting): Promise<void> {
  await allowLongStatements(parting.db);
  for (const kind of KINDS) if (kind.owner === 'patient') await kind.detach(parting);
}

export async function closeKinds(closing: Closing): Promise<void> {
  for (const { close } of KINDS) await close?.(closing);
}
