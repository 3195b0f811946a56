import { and, desc, not, sql, type SQL } from 'drizzle-orm';
import { labResults, latestResults, testKeyOf } from '@server/db/schema/labs';
import { careLinks } from '@server/db/schema/patients';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { isShownToPractice } from '@server/modules/record/labs/in-view';
import { OLDEST_FIRST } from '@server/modules/record/labs/read-results';

/** The ways in which one marker is written. A result's `test` is the place of its key, from 1. */
interface Wordings {
  names: string[];
  keys: string[];
}

/** One name at a time, since only then does an index give the results in order. */
function underEach({ names }: Wordings, select: (name: string) => SQL): SQL {
  return sql.join(names.map(select), sql` union all `);
}

function placeAmong({ keys }: Wordings, key: SQL): SQL {
  return sql`array_position(${sql.param(keys)}::bigint[], ${key})`;
}

/** For a row of `care_links`, the latest result that the practice sees. */
export function latestOfOne(scope: StaffScope, wordings: Wordings): SQL {
  const { id, patientId, name, date, collectedAt, createdAt } = labResults;
  const { number, comparator, value, unit } = labResults;
  const test = placeAmong(wordings, testKeyOf(labResults));
  const newestFirst = sql.join(OLDEST_FIRST.map(desc), sql`, `);
  const newest = underEach(
    wordings,
    (written) => sql`(
      select ${date}, ${collectedAt}, ${createdAt}, ${id}, ${number}, ${comparator}, ${value}, ${unit}, ${test} as test
      from ${labResults} where ${patientId} = ${careLinks.patientId} and ${name} = ${written}
        and ${test} is not null and ${isShownToPractice(scope.practiceId)}
      order by ${newestFirst} limit 1)`,
  );
  return sql`select * from (${newest}) ${labResults} order by ${newestFirst} limit 1`;
}

/** The same for every patient at once, by `holder_id`. Only those who withhold their labs are looked up. */
export function latestOfEach(scope: StaffScope, wordings: Wordings): SQL {
  const test = placeAmong(wordings, sql`test_key`);
  const newestFirst = sql`order by patient_id desc, date desc, collected_at desc, created_at desc, id desc`;
  const kept = underEach(
    wordings,
    (written) => sql`(
      select * from ${latestResults}
      where name = ${written} and test_key = any(${sql.param(wordings.keys)}::bigint[]) ${newestFirst})`,
  );
  const withholds = and(linkedTo(scope), sql`${careLinks.withheld} <> '{}'`, not(isShared('labs')));
  return sql`
    (select distinct on (patient_id) patient_id as holder_id, date, number, comparator, ${test} as test
     from (${kept}) kept where patient_id not in (select ${careLinks.patientId} from ${careLinks} where ${withholds}) ${newestFirst})
    union all
    select ${careLinks.patientId}, date, number, comparator, test
    from ${careLinks}, lateral (${latestOfOne(scope, wordings)}) own where ${withholds}`;
}
