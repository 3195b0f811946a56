import { sql, type SQL } from 'drizzle-orm';
import type { Part } from '@core/contract/parts';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';

export interface Asking {
  db: Database;
  scope: StaffScope;
  now: Date;
  /** The caller's. */
  today: CalendarDate;
  /** The table of the patients who are still in question, if they are likely to be few. */
  few: SQL | null;
}

/** One criterion, as SQL over a row of `care_links`. It is met where both `sieve` and `holds` are true. */
export interface Condition {
  /** Answered for everyone in one pass, and never null. */
  sieve: SQL;
  /**
   * Asked only of those who pass the sieve, so it may look each one up. Null where what the practice
   * may see does not tell. `and` and `or` then carry that doubt rightly.
   */
  holds?: SQL;
  /** What those two read from, for the statement's `with`. */
  tables?: SQL;
  /** The parts of the record that it reads. */
  parts: Part[];
  /** What the chart says on the point, for the list. */
  fact?: { heading: string; sql: SQL };
}

interface Evidence {
  /** The sieve for a patient who shares the part. */
  inAll: SQL;
  /** What is left to ask of such a patient. */
  further?: SQL;
  /** Whether the practice's own entries have it. */
  inOwn: SQL;
}

/** Of a withheld part, a practice's own entry proves that something is there, and nothing proves that it is not. */
export function onRecord(
  part: Part,
  has: boolean,
  { inAll, further = sql`true`, inOwn }: Evidence,
): Condition {
  const ifWithheld = orOpposite(has, sql`nullif(${inOwn}, false)`);
  return {
    sieve: sql`(${orOpposite(has, inAll)} or not ${isShared(part)})`,
    holds: sql`(case when ${isShared(part)} then ${further} else ${ifWithheld} end)`,
    parts: [part],
  };
}

export function orOpposite(has: boolean, condition: SQL): SQL {
  return has ? condition : sql`(not ${condition})`;
}

/** It stops at a month's last day, where the month has no such date. */
export function monthsBefore(today: CalendarDate, months: number): SQL {
  return sql`(${today}::date - make_interval(months => ${months}::integer))::date`;
}
