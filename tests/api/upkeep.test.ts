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
  await tidyGrownTables(db);
  expect(
    await rowsOf(
      db,
      sql`select reltuples as rows from pg_class where relname in ('grown', 'small') order by relname`,
    ),
  ).toEqual([{ rows: 10_000 }, { rows: -1 }]);
});
