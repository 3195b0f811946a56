import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { rowsOf } from '@server/db/database';
import { tidyGrownTables } from '@server/db/upkeep';
import { db } from '../support/backend';

it('takes the statistics of a table that has grown, and leaves the others alone', async () => {
  for (const [name, rows] of Object.entries({ grown: 10_000, small: 10 })) {
    await db.execute(
      sql.raw(
        `create table ${name} with (autovacuum_enabled = off) as select generate_series(1, ${rows}) n`,
      ),
    );
  }
  await db.execute(sql`create index on grown (n)`);
  await tidyGrownTables(db);
  expect(
    await rowsOf(db, sql`select tablename from pg_stats where tablename in ('grown', 'small')`),
  ).toEqual([{ tablename: 'grown' }]);
});
