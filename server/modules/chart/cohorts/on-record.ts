// Conditions on a part of the record, which a patient may withhold.
import { sql, type SQL } from 'drizzle-orm';
import type { Part } from '@core/contract/parts';
import type { Given } from '@server/db/prepared';
import { isInHalf } from '@server/db/halves';
import { careLinks } from '@server/db/schema/patients';
import { isShared, withholdsAny } from '@server/http/visible-to';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { existsInOnePass, orOpposite, type Asking, type Condition } from './condition';

interface Evidence {
  /** Whether the record of a patient who shares the part has it. */
  inAll: SQL;
  /** Whether the practice's own entries have it. */
  inOwn: SQL;
}

/** Of a withheld part, a practice's own entry proves that something is there, and nothing proves that it is not. */
export function holdsOnRecord(part: Part, has: boolean, { inAll, inOwn }: Evidence): SQL {
  const ifWithheld = orOpposite(has, sql`nullif(${inOwn}, false)`);
  return sql`(case when ${isShared(part)} then ${orOpposite(has, inAll)} else ${ifWithheld} end)`;
}

interface Listing extends Pick<Evidence, 'inOwn'> {
  /** The `patient_id` of each record that has it, whatever is withheld. */
  holders: SQL;
}

function isListed(listed: SQL): SQL {
  return existsInOnePass(
    sql`from (${listed}) listed where ${isInHalf(sql`listed.patient_id`)} and listed.patient_id = ${careLinks.patientId}`,
  );
}

/** As one list, since a look at that is quicker than a second question of every link. */
export function holdsOrWithholds({ scope }: Asking, part: Part, holders: SQL): SQL {
  return isListed(
    sql`${holders} union all select patient_id from ${careLinks} where ${withholding(scope, part)}`,
  );
}

/** A condition for which the records that have it can be listed. */
export function onRecord(
  asking: Asking,
  part: Part,
  has: boolean,
  { holders, inOwn }: Listing,
): Condition {
  return {
    sieve: has
      ? holdsOrWithholds(asking, part, holders)
      : sql`(not ${isListed(holders)} or not ${isShared(part)})`,
    holds: holdsOnRecord(part, has, { inAll: sql`${has}::boolean`, inOwn }),
    parts: [part],
  };
}

/** The practice's links that withhold the part, by their small index. */
export function withholding(scope: Given<{ practiceId: string }>, part: Part): SQL {
  return sql`${linkedTo(scope)} and ${withholdsAny} and not ${isShared(part)}`;
}
