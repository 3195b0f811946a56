import { toSnakeCase } from 'drizzle-orm/casing';
import { DrizzleQueryError, sql } from 'drizzle-orm';
import { errorCode } from '@server/config/startup-error';
import { fromJson, inBatches } from '@server/db/batches';
import { rowsOf, type Database } from '@server/db/database';
import { referencesOf } from '@server/modules/chart/move-out/archive/references';
import type { Carried, Row } from '@server/modules/chart/move-out/archive/table';
import { flawed } from './check-rows';

/** PostgreSQL's manual, appendix A: a value that it cannot take, or a constraint that does not hold. */
function asFlaw(table: string, error: unknown): unknown {
  const code = errorCode(error instanceof DrizzleQueryError ? error.cause : error) ?? '';
  if (code === '23505') return flawed(table, 'it clashes with one that this practice has');
  return /^2[23]/.test(code) ? flawed(table, 'it does not fit the other rows') : error;
}

/** In their order. It answers with the ids of those that were added. A practice's one row of settings has the practice's. */
export async function insertRows(
  db: Database,
  carried: Carried,
  rows: Row[],
  onClash: 'refuse' | 'skip' = 'refuse',
): Promise<(string | null)[]> {
  const { name, table, columns } = carried;
  // A column that an older archive lacks takes its default.
  const given = Object.entries(columns).filter(([key]) => rows.some((row) => key in row));
  const names = given.map(([key]) => sql.identifier(toSnakeCase(key)));
  const added: (string | null)[] = [];
  // A row may refer to a later one of its own table, which must then be in the same statement.
  const refersToItself = referencesOf(carried).some(({ target }) => target === name);
  for (const batch of inBatches(rows, refersToItself ? rows.length || 1 : 1000)) {
    const inserted = await rowsOf<{ id: string | null }>(
      db,
      sql`insert into ${table} (${sql.join(names, sql`, `)})
        select * from ${fromJson(Object.fromEntries(given), JSON.stringify(batch))}
        ${onClash === 'skip' ? sql`on conflict do nothing` : undefined}
        returning ${columns.id ?? columns.practiceId ?? sql`null`} as id`,
    ).catch((error: unknown) => {
      throw asFlaw(name, error);
    });
    for (const { id } of inserted) added.push(id);
  }
  return added;
}
