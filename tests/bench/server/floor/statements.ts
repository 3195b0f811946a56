import pg from 'pg';
import { SESSION_SETTINGS } from '@server/db/database';

pg.types.setTypeParser(pg.types.builtins.DATE, String);
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** As many connections as the product has, with the same settings. */
export const pool = new pg.Pool({
  connectionString: process.argv[2],
  onConnect: (client): unknown => client.query(SESSION_SETTINGS),
});

export type Handler = (request: {
  patientId: string;
  query: URLSearchParams;
  body: unknown;
}) => Promise<unknown>;

let named = 0;

/** Prepared, as the product's are. */
export function statement(text: string) {
  const name = `floor_${++named}`;
  return async (on: pg.Pool | pg.PoolClient, values: unknown[]) =>
    (await on.query({ name, text, values })).rows;
}

/** Anyone at the practice will do, since the floor checks nobody. */
export const [caller] = await statement(
  `select account_id as "accountId", display_name as name, practice_id as "practiceId"
   from memberships join accounts on accounts.id = account_id limit 1`,
)(pool, []);

export function page(data: unknown[], total: number, pageSize: number) {
  const totalPages = Math.ceil(total / pageSize);
  return {
    data,
    page: 1,
    pageSize,
    total,
    totalPages,
    hasMore: totalPages > 1,
    nextPageToken: null,
  };
}
