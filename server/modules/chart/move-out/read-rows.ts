import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from '@server/db/database';
import type { Carried, Row, Rows } from './archive/table';

/** Another practice's entry in a shared record keeps that practice's name, as the chart shows it. */
export function selectionOf(
  { columns }: Pick<Carried, 'columns'>,
  { practiceId }: { practiceId: string },
): SQL {
  const selected = Object.entries(columns).map(
    ([key, column]) => sql`${column} as ${sql.identifier(key)}`,
  );
  const source = columns.sourcePracticeId;
  if (source)
    selected.push(
      sql`(select name from practices where practices.id = ${source} and practices.id <> ${practiceId}) as "otherPractice"`,
    );
  return sql.join(selected, sql`, `);
}

export function redacted<Scope>({ redact }: Carried<Scope>, row: Row, scope: Scope): Row {
  return { ...row, ...redact?.(row, scope) };
}

/** One statement, so that all the rows are from the same moment. */
export async function readRows<Scope extends { practiceId: string }>(
  db: Database,
  tables: Carried<Scope>[],
  scope: Scope,
): Promise<Rows> {
  const selects = tables.map(
    (each) =>
      sql`select ${each.name}::text as name, row_to_json(carried) as row
        from (select ${selectionOf(each, scope)} from ${each.table} where ${each.where(scope)}
          ${each.orderBy && sql`order by ${each.orderBy}`}) carried`,
  );
  const found = await rowsOf<{ name: string; row: Row }>(db, sql.join(selects, sql` union all `));
  return new Map(
    tables.map((each) => [
      each.name,
      found.filter(({ name }) => name === each.name).map(({ row }) => redacted(each, row, scope)),
    ]),
  );
}
