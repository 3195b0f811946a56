// Each of these is about the patient of a row of `care_links`. Their conditions are on the columns
// `date`, `number`, `comparator` and `test_key` of one result.
import { sql, type SQL } from 'drizzle-orm';
import { labResults, latestResults, testKeyOf } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { timeOfDay } from '@server/modules/record/labs/read-results';

/** The ways in which one marker is written. */
export interface Wordings {
  names: string[];
  keys: string[];
}

export function isAmongKeys(keys: string[]): SQL {
  return sql`test_key = any(${sql.param(keys)}::bigint[])`;
}

const NEWEST_FIRST = sql`order by date desc, collected_at desc, created_at desc, id desc limit 1`;

/** What `asked` gives for the latest result that the practice sees, which may also use `value` and `unit`. Null without one. */
export function ofLatestSeen(scope: StaffScope, wordings: Wordings, asked: SQL): SQL {
  // Name by name, so that the index gives the latest and no older result is read.
  return sql`(select ${asked} from unnest(${sql.param(wordings.names)}::text[]) worded(name), lateral (
    select * from (
      select id, date, ${timeOfDay} as collected_at, created_at, value, unit, number, comparator,
        ${testKeyOf(labResults)} as test_key
      from ${labResults} where patient_id = ${careLinks.patientId} and name = worded.name
        and ${isShownToPractice(scope.practiceId)}) seen
    where ${isAmongKeys(wordings.keys)} ${NEWEST_FIRST}) latest ${NEWEST_FIRST})`;
}

const OF_PATIENT = sql`${latestResults} where patient_id = ${careLinks.patientId}`;

/** The same, quicker, for a patient who shares their labs. */
export function ofLatestShared(wordings: Wordings, asked: SQL): SQL {
  return sql`(select ${asked} from ${OF_PATIENT} and name = any(${sql.param(wordings.names)}::text[])
    and ${isAmongKeys(wordings.keys)} ${NEWEST_FIRST})`;
}

/** Whether that is so of the latest under any wording. PostgreSQL answers it for everyone in one pass. */
export function isAnyShared(wordings: Wordings, condition: SQL): SQL {
  return sql`exists (select from ${OF_PATIENT} and ${isAmongKeys(wordings.keys)} and ${condition})`;
}
