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
}

/** One criterion, as SQL over a row of `care_links`. */
export interface Condition {
  /** Null where what the practice may see does not tell. `and`, `or` and `not` then carry that doubt rightly. */
  holds: SQL;
  /** The parts of the record that it reads. */
  parts: Part[];
  /** What the chart says on the point, for the list. */
  fact?: { heading: string; sql: SQL };
}

/** Of a withheld part, a practice's own entry proves that something is there, and nothing proves that it is not. */
export function isOnRecord(part: Part, inAll: SQL, inOwn: SQL): SQL {
  return sql`(case when ${isShared(part)} then ${inAll} else nullif(${inOwn}, false) end)`;
}

export function orOpposite(has: boolean, condition: SQL): SQL {
  return has ? condition : sql`(not ${condition})`;
}

/** It stops at a month's last day, where the month has no such date. */
export function monthsBefore(today: CalendarDate, months: number): SQL {
  return sql`(${today}::date - make_interval(months => ${months}::integer))::date`;
}
