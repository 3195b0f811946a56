// Each request waits for its own entry, and those that arrive together share an insert, as in the product.
import { randomUUID } from 'node:crypto';
import { gathered } from '@server/db/gathered';
import { caller, pool, statement } from './statements';

interface Entry {
  action: string;
  kind: string;
  part: string | null;
  patientId: string | null;
  address: string | undefined;
}

const insert = statement(
  `insert into audit_entries (at, action, kind, outcome, account_id, session_id, practice_id, patient_id, part, address, request_id)
   select now(), action, kind, 'allowed', $1, $2, $3, "patientId", part, address, gen_random_uuid()
   from json_to_recordset($4) as entry(action text, kind text, part text, "patientId" uuid, address text)`,
);
const sessionId = randomUUID();

const writeTogether = gathered((on: typeof pool, entries: Entry[]) =>
  insert(on, [caller.accountId, sessionId, caller.practiceId, JSON.stringify(entries)]),
);

export const audit = (entry: Entry) => writeTogether(pool, entry);
