import { sql, type SQL } from 'drizzle-orm';
import type { Cohort, Member } from '@core/chart/cohorts/contract';
import { CRITERION_KINDS, findForbidden, type Search } from '@core/chart/cohorts/criteria';
import { wallClockAt } from '@core/time/wall-clock';
import type { Slice } from '@server/db/conditions';
import { only, rowsOf, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { careLinks, patientAccounts, patients } from '@server/db/schema/patients';
import { RefusedGrant } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { judgePatients } from './judge-patients';

/** With more patients than this, walking all names in order fills a page sooner than sorting theirs. */
const MANY = 1000;

export function assertMayAsk({ rights }: StaffScope, search: Search): void {
  const forbidden = findForbidden(search, rights);
  if (forbidden)
    throw new RefusedGrant(
      `Your role may not search by ${CRITERION_KINDS[forbidden.kind].toLowerCase()}.`,
    );
}

interface Found extends Member {
  hasLogin: boolean;
  /** Null where the patient withholds their contact details. */
  contact: { email: string | null; phone: string | null } | null;
}

export interface Finding extends Pick<Cohort, 'columns' | 'unjudged' | 'total'> {
  members: Found[];
}

/** Among the patients whom the practice looks after now, in order of name. */
export async function findCohort(
  { db, scope, now }: { db: Database; scope: StaffScope; now: Date },
  search: Search,
  { view, limit, offset }: Slice & { view: 'found' | 'unclear' },
): Promise<Finding> {
  assertMayAsk(scope, search);
  const today = wallClockAt(now, (await readPreferences(db, scope.caller)).timeZone).date;
  const { tables, facts } = await judgePatients({ db, scope, now, today }, search);

  const listed = sql`select patient_id from judged where standing = ${view}`;
  const slice = sql`order by last_name_key, first_name_key, id limit ${limit} offset ${offset}`;
  // `is true` makes the list a filter on the index of names, which is left once the page is full.
  const page = sql`
    select id as patient_id, first_name, last_name, birth_date, email, phone, last_name_key, first_name_key,
      (select withheld from ${careLinks} where ${linkedTo(scope)} and patient_id = ${patients.id}) as withheld
    from ${patients} where id = any(case when (select count(*) from (${listed}) listed) > ${MANY}
      then array(select id from ${patients} where (id in (${listed})) is true ${slice})
      else array(select id from ${patients} where id = any(array(${listed})) ${slice}) end)
    offset 0`;
  const member = sql`json_build_object(
    'patientId', patient_id, 'firstName', first_name, 'lastName', last_name, 'birthDate', birth_date,
    'contact', case when ${isShared('general-information')} then json_build_object('email', email, 'phone', phone) end,
    'hasLogin', exists (select from ${patientAccounts} where ${patientAccounts.patientId} = ${careLinks.patientId})
      or exists (select from ${proxies} where ${proxies.patientId} = ${careLinks.patientId} and ${proxies.practiceId} = ${scope.practiceId} and ${proxies.status} = 'active'),
    'facts', json_build_array(${sql.join([...facts.values()], sql`, `)}))`;
  const count = (standing: string): SQL =>
    sql`count(*) filter (where standing = ${standing})::integer`;

  const { found, members, ...unjudged } = only(
    await rowsOf<Cohort['unjudged'] & { found: number; members: Found[] | null }>(
      db,
      sql`with ${tables}
        select ${count('found')} as found, ${count('withheld')} as withheld, ${count('unclear')} as unclear,
          (select json_agg(${member} order by last_name_key, first_name_key, patient_id)
           from (${page}) ${careLinks}) as members
        from judged`,
    ),
  );
  const total = view === 'found' ? found : unjudged.unclear;
  return { total, unjudged, columns: [...facts.keys()], members: members ?? [] };
}
