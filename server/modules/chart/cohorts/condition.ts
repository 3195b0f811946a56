import { sql, type SQL } from 'drizzle-orm';
import type { Part } from '@core/contract/parts';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { isInHalf } from '@server/db/halves';
import type { StaffScope } from '@server/http/scope';

export interface Asking {
  db: Database;
  scope: StaffScope;
  now: Date;
  /** The caller's. */
  today: CalendarDate;
  /** The table of the patients who are still in question, if they are likely to be few. */
  few: SQL | null;
}

/** At most one row for each patient, in falling order of `patient_id`. */
export interface Beside {
  /** Conditions that give the same name share the rows. */
  name: string;
  rows: SQL;
}

/** Whether the row of a `Beside` is of a patient in this half, and among `few`. `is true` makes it a filter, which keeps the rows' order. */
export function isInQuestion({ few }: Asking): SQL {
  // Above some 200,000 expected rows, PostgreSQL would read the list anew for each row. A limit that
  // it cannot foresee cuts what it expects to a tenth.
  return few
    ? sql`${isInHalf()} and (patient_id in (select patient_id from ${few} limit (select null::bigint))) is true`
    : isInHalf();
}

/** One criterion, as SQL over a row of `care_links`. It is met where both `sieve` and `holds` are true. */
export interface Condition {
  /** Answered for everyone in one pass, and never null. */
  sieve?: SQL;
  /** A sieve that rules out only those whom `holds` would. It is used only when its group is asked first. */
  shortlist?: SQL;
  /**
   * Asked only of those who pass the sieve, so it may look each one up. Null where what the practice
   * may see does not tell. `and` and `or` then carry that doubt rightly.
   */
  holds?: SQL;
  /** What those two read from, for the statement's `with`. */
  tables?: SQL;
  /** What `holds` finds joined to the patient's row. */
  beside?: Beside;
  /** The parts of the record that it reads. */
  parts: Part[];
  /** What the chart says on the point, for the list. */
  fact?: { heading: string; sql: SQL };
}

/** `is true` has the rows read in one pass, where a join would look up patient after patient. */
export function existsInOnePass(rows: SQL): SQL {
  return sql`(exists (select ${rows}) is true)`;
}

export function orOpposite(has: boolean, condition: SQL): SQL {
  return has ? condition : sql`(not ${condition})`;
}

/** It stops at a month's last day, where the month has no such date. */
export function monthsBefore(today: CalendarDate, months: number): SQL {
  return sql`(${today}::date - make_interval(months => ${months}::integer))::date`;
}
