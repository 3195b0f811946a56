import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';

// A statement takes at most 65,535 values, and PGlite blocks the process while it runs one.
const ROWS_PER_INSERT = 500;

export function inBatches<Row>(rows: readonly Row[], size: number = ROWS_PER_INSERT): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Whole rows for `insert(table).select(…)`, as one JSON text in place of a parameter for each cell. */
export function asOneParameter<Table extends PgTable>(
  table: Table,
  rows: readonly Table['$inferSelect'][],
): SQL {
  const columns = Object.entries(getTableColumns<PgTable>(table)).map(
    ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  );
  return sql`select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as given(${sql.join(columns, sql`, `)})`;
}
