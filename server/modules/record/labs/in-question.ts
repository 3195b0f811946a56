import { sql, type SQL } from 'drizzle-orm';
import { labResults, testKeyOf } from '@server/db/schema/labs';

/**
 * Narrows the copies `among` to those that it takes to find every doubt and withdrawn result, which
 * in a large record are few. They are the results with several versions, those of a day with a
 * withdrawal or with more than one list of results, and one for each wording of a test, since the
 * wordings decide together which results share a trend.
 */
export function isInQuestion(among: SQL | undefined): SQL {
  const { resultKey, date, edition, importId, sourcePracticeId, status } = labResults;
  const isWithdrawn = sql`bool_or(${labResults.isWithdrawal} or ${labResults.retiredAs} = 'withdrawn')`;
  const mayBeShown = sql`coalesce(${labResults.retiredAs}, 'stand-in') = 'stand-in'`;
  const copies = sql`${labResults} where ${among}`;
  const days = sql`
    select ${date} from ${copies} group by ${date}
    having ${isWithdrawn}
      or count(distinct (${importId}, ${sourcePracticeId}, ${status})) filter (where ${mayBeShown}) > 1`;
  return sql`${resultKey} = any(array(
    select ${resultKey} from ${copies} group by ${resultKey} having min(${edition}) < max(${edition})
    union select ${resultKey} from ${copies} and ${date} = any(array(${days}))
    union (select distinct on (${testKeyOf(labResults)}, ${labResults.retiredAs}, ${sourcePracticeId}) ${resultKey}
           from ${copies} and ${mayBeShown})))`;
}
