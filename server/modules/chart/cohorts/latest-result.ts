// Each of these is about the patient of a row of `care_links`. Their conditions are on the columns
// `date`, `number`, `comparator` and `test_key` of one result.
import { desc, sql, type SQL } from 'drizzle-orm';
import { labResults, latestResults, testKeyOf } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { OLDEST_FIRST } from '@server/modules/record/labs/read-results';

/** The ways in which one marker is written. */
export interface Wordings {
  names: string[];
  keys: string[];
}

function isWorded({ names, keys }: Wordings, key: SQL): SQL {
  return sql`name = any(${sql.param(names)}::text[]) and ${key} = any(${sql.param(keys)}::bigint[])`;
}

/** What `asked` gives for the latest result that the practice sees, which may also use `value` and `unit`. Null without one. */
export function ofLatestSeen(scope: StaffScope, wordings: Wordings, asked: SQL): SQL {
  return sql`(select ${asked} from (
    select *, ${testKeyOf(labResults)} as test_key from ${labResults}
    where patient_id = ${careLinks.patientId} and ${isWorded(wordings, testKeyOf(labResults))}
      and ${isShownToPractice(scope.practiceId)}
    order by ${sql.join(OLDEST_FIRST.map(desc), sql`, `)} limit 1) latest)`;
}

const OF_PATIENT = sql`${latestResults} where patient_id = ${careLinks.patientId}`;

/** The same, quicker, for a patient who shares their labs. */
export function ofLatestShared(wordings: Wordings, asked: SQL): SQL {
  return sql`(select ${asked} from ${OF_PATIENT} and ${isWorded(wordings, sql`test_key`)}
    order by date desc, collected_at desc, created_at desc, id desc limit 1)`;
}

/** Whether that is so of the latest under any wording. PostgreSQL answers it for everyone in one pass. */
export function isAnyShared({ keys }: Wordings, condition: SQL): SQL {
  return sql`exists (select from ${OF_PATIENT} and test_key = any(${sql.param(keys)}::bigint[]) and ${condition})`;
}
