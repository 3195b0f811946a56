// The latest result of one marker, for the patient of a row of `care_links`.
import { sql, type SQL } from 'drizzle-orm';
import { isInHalf } from '@server/db/halves';
import { labResults, latestResults, testKeyOf } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { timeOfDay } from '@server/modules/record/labs/read-results';
import { isInQuestion, type Asking, type Beside } from './condition';
import { withholding } from './on-record';

/** The ways in which one marker is written. */
export interface Wordings {
  names: string[];
  keys: string[];
}

export function isAmongKeys(keys: string[], key = sql`test_key`): SQL {
  return sql`${key} = any(${sql.param(keys)}::bigint[])`;
}

const NEWEST = sql`date desc, collected_at desc, created_at desc, id desc`;
const COLUMNS = sql`date, number, comparator, test_key`;

/** What `asked` gives for the columns of the latest result that the practice sees. Null without one. */
export function ofLatestSeen(scope: StaffScope, wordings: Wordings, asked: SQL): SQL {
  // Name by name, so that the index gives the latest and no older result is read.
  return sql`(select ${asked} from unnest(${sql.param(wordings.names)}::text[]) worded(name), lateral (
    select * from (
      select id, date, ${timeOfDay} as collected_at, created_at, value, unit, number, comparator,
        ${testKeyOf(labResults)} as test_key
      from ${labResults} where patient_id = ${careLinks.patientId} and name = worded.name
        and ${isShownToPractice(scope.practiceId)}) seen
    where ${isAmongKeys(wordings.keys)} order by ${NEWEST} limit 1) latest order by ${NEWEST} limit 1)`;
}

/** With more, planning a pass for each takes longer than it saves, and some hundreds overflow PostgreSQL's stack. */
const MOST_MERGED = 50;

/** The index gives one wording's results in the order of `Beside`, so a pass for each spares sorting everyone's. */
function everyonesLatest(asking: Asking, { keys }: Wordings): SQL {
  const order = sql`order by patient_id desc, ${NEWEST}`;
  const passes =
    asking.few || keys.length === 0 || keys.length > MOST_MERGED
      ? [isAmongKeys(keys)]
      : keys.map((key) => sql`test_key = ${key}`);
  const worded = passes.map(
    (pass) => sql`(select patient_id, collected_at, created_at, id, ${COLUMNS} from ${latestResults}
      where ${pass} and ${isInQuestion(asking)} ${order})`,
  );
  return sql`select distinct on (patient_id) patient_id, ${COLUMNS}
    from (${sql.join(worded, sql` union all `)}) worded ${order}`;
}

/** A marker's latest results, read once for all the conditions on it. */
export interface Gathered {
  tables: SQL;
  beside: Beside;
  /** The latest of a patient who shares their labs. All are null if there is none. */
  result: Record<'date' | 'number' | 'comparator' | 'key', SQL>;
  /** For a patient who withholds them: whether a condition on `result` is met by the latest that the practice entered. */
  isOwn: (condition: SQL) => SQL;
  /** The `patient_id` of each whose latest under any one wording meets a condition on `result`. */
  holdersOf: (condition: SQL) => SQL;
}

export function gather(asking: Asking, marker: string, wordings: Wordings): Gathered {
  const { scope } = asking;
  const beside = { name: `latest ${marker}`, rows: everyonesLatest(asking, wordings) };
  const [name, own] = [sql.identifier(beside.name), sql.identifier(`own ${marker}`)];
  return {
    tables: sql`${own} as materialized (
      select patient_id, latest.* from ${careLinks}, lateral ${ofLatestSeen(scope, wordings, COLUMNS)} latest
      where ${withholding(scope, 'labs')} and ${isInHalf()})`,
    beside,
    result: {
      date: sql`${name}.date`,
      number: sql`${name}.number`,
      comparator: sql`${name}.comparator`,
      key: sql`${name}.test_key`,
    },
    isOwn: (condition) =>
      sql`${careLinks.patientId} in (select patient_id from ${own} ${name} where ${condition})`,
    holdersOf: (condition) =>
      sql`select patient_id from ${latestResults} ${name} where ${isAmongKeys(wordings.keys)} and ${condition}`,
  };
}
