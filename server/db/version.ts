import { sql, type Column, type SQL } from 'drizzle-orm';

/** For each statement that changes a record which is saved whole, so that an older form of it is refused. */
export function raised(version: Column): SQL {
  return sql`${version} + 1`;
}
