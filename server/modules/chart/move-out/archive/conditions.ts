import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

/** For a table whose rows follow those of another. */
export function under(
  column: PgColumn,
  parent: PgTable & { id: PgColumn },
  where: SQL | undefined,
): SQL {
  return sql`${column} in (select ${parent.id} from ${parent} where ${where})`;
}

export function ownedBy(
  { practiceId }: { practiceId: string },
  table: { practiceId: PgColumn },
  ...more: SQL[]
): SQL | undefined {
  return and(eq(table.practiceId, practiceId), ...more);
}

/** A practice's own rows about one chart. */
export function ownedIn(
  scope: { practiceId: string; patientId: string },
  table: Record<'practiceId' | 'patientId', PgColumn>,
  ...more: SQL[]
): SQL | undefined {
  return ownedBy(scope, table, eq(table.patientId, scope.patientId), ...more);
}
