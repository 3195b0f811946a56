import { sql, type SQL } from 'drizzle-orm';
import type { Member } from '@core/chart/cohorts/contract';
import { isAmong, type Slice } from '@server/db/conditions';
import { rowsOf, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { careLinks, patientAccounts, patients } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { inPanel } from '@server/modules/practice/panel/panel';

export const BY_NAME = sql`order by last_name_key, first_name_key, id`;

export interface Found extends Member {
  hasLogin: boolean;
  /** Null where the patient withholds their contact details. */
  contact: { email: string | null; phone: string | null } | null;
}

interface Listing extends Slice {
  patientIds: string[];
  facts: SQL[];
}

/** One slice of these patients, in order of name. It reads their links anew, so what it shows obeys consent as it is now. */
export async function readMembers(
  db: Database,
  scope: StaffScope,
  { patientIds, facts, limit, offset }: Listing,
): Promise<Found[]> {
  if (patientIds.length <= offset) return [];
  const slice = sql`select id from ${patients} where ${isAmong(patients.id, patientIds)}
    ${BY_NAME} limit ${limit} offset ${offset}`;
  // Under the name of the links, where the facts look for `patient_id` and `withheld`.
  const page = sql`(
    select patient_id, withheld, first_name, last_name, birth_date, email, phone, last_name_key, first_name_key
    from ${patients} join ${careLinks} on patient_id = ${patients.id}
    where ${patients.id} = any(array(${slice})) and ${inPanel(scope)}) ${careLinks}`;
  return rowsOf<Found>(
    db,
    sql`select patient_id as "patientId", first_name as "firstName", last_name as "lastName", birth_date as "birthDate",
          case when ${isShared('general-information')} then json_build_object('email', email, 'phone', phone) end as contact,
          exists (select from ${patientAccounts} where ${patientAccounts.patientId} = ${careLinks.patientId})
            or exists (select from ${proxies} where ${proxies.patientId} = ${careLinks.patientId}
              and ${proxies.practiceId} = ${scope.practiceId} and ${proxies.status} = 'active') as "hasLogin",
          json_build_array(${sql.join(facts, sql`, `)}) as facts
        from ${page} order by last_name_key, first_name_key, patient_id`,
  );
}
