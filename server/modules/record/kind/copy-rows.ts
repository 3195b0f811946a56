import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Copying } from './kind';

/** Derived, so that references can follow. It starts as the original does, and so sorts as that does. */
export function idInCopy({ copyId }: Pick<Copying, 'copyId'>, id: PgColumn): SQL {
  const digest = sql`encode(sha256(convert_to(${id}::text || ${copyId}::text, 'UTF8')), 'hex')`;
  return sql`(left(${id}::text, 24) || left(${digest}, 12))::uuid`;
}

/** The start that a row's id shares with those of all its copies. */
export function lineageOf(id: string): string {
  return id.slice(0, 24);
}

/** Inside the database, since years of wearable readings do not fit in memory. */
export async function copyRows<Table extends PgTable>(
  copying: Pick<Copying, 'db' | 'copyId'>,
  table: Table,
  where: SQL | undefined,
  changed: Partial<Record<keyof Table['$inferSelect'], SQL>> = {},
): Promise<void> {
  const given: Partial<Record<string, SQL>> = {
    patientId: sql`${copying.copyId}::uuid`,
    ...changed,
  };
  const values = Object.entries(getTableColumns<PgTable>(table)).map(
    ([key, column]) => given[key] ?? (key === 'id' ? idInCopy(copying, column) : column),
  );
  await copying.db
    .insert(table)
    .select(sql`select ${sql.join(values, sql`, `)} from ${table} where ${where}`);
}
