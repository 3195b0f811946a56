// What the load needs to know of a seeded practice, and its staff's sign-ins.
import { sql, type SQL } from 'drizzle-orm';
import { deriveKey } from '@server/config/secret';
import { rowsOf, type Database } from '@server/db/database';
import { openPostgres } from '@server/db/open-postgres';
import { createBearerTokens } from '@server/services/bearer-tokens';
import { startServer } from '../../support/server-process';
import { settle } from './load';

export const SECRET_KEY = 'a-secret-that-only-the-benchmark-uses';

// So many that the request limit can stay at its default.
const SIGN_INS = 400;

export interface Patient {
  id: string;
  firstName: string;
  lastName: string;
  birthDate: string;
  phone: string;
}

export interface Provider {
  providerId: string;
  branchId: string;
}

async function signIn(db: Database, kind: 'staff' | 'patient', contexts: SQL) {
  const sessions = await rowsOf<{ sessionId: string; accountId: string }>(
    db,
    sql`insert into sessions (account_id, context_kind, context_id, created_at, signed_in_at, last_active_at, expires_at)
        select account_id, ${kind}, id, now(), now(), now(), now() + interval '1 hour'
        from (${contexts}) context, generate_series(1, ${SIGN_INS}) n order by n limit ${SIGN_INS}
        returning id as "sessionId", account_id as "accountId"`,
  );
  const tokens = createBearerTokens(deriveKey(SECRET_KEY, 'bearer'));
  return Promise.all(
    sessions.map((session) => tokens.sign({ ...session, subject: 'bench' }, new Date())),
  );
}

export async function readPractice(db: Database) {
  const patients = await rowsOf<Patient & { isWearer: boolean; isInTrial: boolean }>(
    db,
    sql`select id, first_name as "firstName", last_name as "lastName", birth_date::text as "birthDate", phone,
          exists (select from metric_values where patient_id = p.id and metric = 'sleep' and entered_in_error_at is null) as "isWearer",
          exists (select from trials where patient_id = p.id) as "isInTrial"
        from patients p order by id`,
  );
  const rowsIn = (rows: SQL) =>
    rowsOf<{ id: string; patientId: string }>(
      db,
      sql`select id, patient_id as "patientId" from ${rows} order by id`,
    );
  return {
    bearers: {
      staff: await signIn(db, 'staff', sql`select id, account_id from memberships`),
      patient: await signIn(
        db,
        'patient',
        sql`select patient_id as id, account_id from patient_accounts limit ${SIGN_INS}`,
      ),
    },
    patients,
    wearers: patients.filter(({ isWearer }) => isWearer),
    untried: patients.filter(({ isInTrial }) => !isInTrial),
    drafts: await rowsIn(sql`notes where signed_at is null`),
    trials: await rowsIn(sql`trials`),
    providers: await rowsOf<Provider>(
      db,
      sql`select distinct provider_id as "providerId", branch_id as "branchId" from working_hours order by 1`,
    ),
  };
}

export type Practice = Awaited<ReturnType<typeof readPractice>>;

/** The production build with its default settings, on PostgreSQL. */
export async function startProduct(databaseUrl: string) {
  const database = await openPostgres(databaseUrl, console.error);
  const practice = await readPractice(database.db).finally(() => database.close());
  const server = await startServer({ env: { DATABASE_URL: databaseUrl, SECRET_KEY } });
  const product = { server, url: server.url, practice, acceptsGzip: true };
  return { ...product, secondsToSearch: await settle(product) };
}
