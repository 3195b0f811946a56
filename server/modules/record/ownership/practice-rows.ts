import { and, eq, getTableColumns, or, sql, type SQL } from 'drizzle-orm';
import { QueryBuilder, type PgColumn } from 'drizzle-orm/pg-core';
import type { Given } from '@server/db/prepared';
import { patients } from '@server/db/schema/patients';
import type { Pair } from '@server/http/scope';

/**
 * For the `patientId` of what a practice owns: visits, notes, plans and messages. They move to its
 * copy when a link ends, and the patient, alone, goes on finding them there. A guardian finds
 * only those of the practice that granted their access, so pass the scope whole.
 */
export function aboutPatient(
  column: PgColumn,
  { patientId, practiceId, onlyAt }: Given<Pair>,
): SQL {
  if (practiceId) return eq(column, patientId);
  if (onlyAt)
    return sql`(${column} = ${patientId} and ${getTableColumns(column.table).practiceId} = ${onlyAt})`;
  const recordAndCopies = new QueryBuilder({ casing: 'snake_case' })
    .select({ id: patients.id })
    .from(patients)
    .where(or(eq(patients.id, patientId), eq(patients.copyOf, patientId)));
  return sql`${column} in ${recordAndCopies}`;
}

/** A practice's own rows about a patient, or for the patient those of every practice. */
export function ownedAndShown(
  table: Record<'patientId' | 'practiceId', PgColumn>,
  pair: Given<Pair>,
): SQL | undefined {
  return and(
    aboutPatient(table.patientId, pair),
    pair.practiceId ? eq(table.practiceId, pair.practiceId) : undefined,
  );
}
