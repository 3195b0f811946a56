import { setImmediate } from 'node:timers/promises';
import { sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

// A statement takes at most 65,535 values, and PGlite blocks the process while it runs one.
const ROWS_PER_INSERT = 500;

export function inBatches<Row>(rows: readonly Row[], size: number = ROWS_PER_INSERT): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Lets waiting requests in. After an answer from the database, one `setImmediate` would still come before them. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** For long work on the server's one thread: other requests get their turn between two batches. */
export async function* inTurns<Row>(rows: readonly Row[], size = 100): AsyncGenerator<Row[]> {
  for (const [index, batch] of inBatches(rows, size).entries()) {
    if (index > 0) await giveWay();
    yield batch;
  }
}

/** As `inTurns`, for rows that come one at a time and may never have to be waited for. */
export async function* paced<Row>(
  rows: AsyncIterable<Row> | Iterable<Row>,
  size = 100,
): AsyncGenerator<Row> {
  let count = 0;
  for await (const row of rows) {
    if (++count % size === 0) await giveWay();
    yield row;
  }
}

/** A JSON list of rows as a table with these columns: one parameter, in place of one for each cell. */
export function fromJson(columns: Record<string, PgColumn>, json: string | Placeholder): SQL {
  const typed = Object.entries(columns).map(
    ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  );
  return sql`json_to_recordset(${json}::text::json) as given(${sql.join(typed, sql`, `)})`;
}
