// Each of these is about the patient of a row of `care_links`. Their conditions are on the columns
// `date`, `number`, `comparator` and `test_key` of one result.
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { labResults, latestResults, testKeyOf } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShared, withholdsAny } from '@server/http/visible-to';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { timeOfDay } from '@server/modules/record/labs/read-results';
import type { Asking } from './condition';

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

/** The same, quicker, for a patient who shares their labs. */
export function ofLatestShared(wordings: Wordings, asked: SQL): SQL {
  return sql`(select ${asked} from ${latestResults} where patient_id = ${careLinks.patientId}
    and name = any(${sql.param(wordings.names)}::text[]) and ${isAmongKeys(wordings.keys)} ${NEWEST_FIRST})`;
}

/** A marker's latest results, read once for all the conditions on it. */
export interface Gathered {
  tables: SQL;
  /** For a patient who shares their labs: whether that is so of the latest under any wording. */
  isAnyShared: (condition: SQL) => SQL;
  /** For a patient who withholds them: whether it is so of the latest that the practice entered. */
  isOwn: (condition: SQL) => SQL;
}

function isIn(table: SQLWrapper): (condition: SQL) => SQL {
  // Above some 200,000 expected rows, PostgreSQL would read them anew for each patient. A limit that
  // it cannot foresee cuts what it expects to a tenth.
  return (condition) => sql`${careLinks.patientId} in (
    select patient_id from ${table} where ${condition} limit (select null::bigint))`;
}

export function gather({ scope, few }: Asking, marker: string, wordings: Wordings): Gathered {
  const [all, own] = [sql.identifier(`all ${marker}`), sql.identifier(`own ${marker}`)];
  const columns = sql`date, number, comparator, test_key`;
  const everyones = sql`select patient_id, ${columns} from ${latestResults} where ${isAmongKeys(wordings.keys)}`;
  // Setting aside everyone's would cost more than a pass for each condition.
  const inQuestion = few
    ? sql`(${everyones} and patient_id in (select patient_id from ${few}))`
    : sql`not materialized (${everyones})`;
  const entered = sql`materialized (
    select patient_id, latest.* from ${careLinks}, lateral ${ofLatestSeen(scope, wordings, columns)} latest
    where ${linkedTo(scope)} and ${withholdsAny} and not ${isShared('labs')})`;
  return {
    tables: sql`${all} as ${inQuestion}, ${own} as ${entered}`,
    isAnyShared: isIn(all),
    isOwn: isIn(own),
  };
}
