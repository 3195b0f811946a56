import { and, eq, getTableColumns, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { isCalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import type { ChartScope } from '@server/http/scope';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import type { Entry, Kind, Unjoining } from './kind';

type Rows = PgTable & Record<'id' | 'patientId', PgColumn>;

export function leavingRows({ record, leaving }: Unjoining, table: Rows): SQL {
  return sql`${table.patientId} = ${record.patientId} and ${table.id} in (${leaving})`;
}

export async function returnRows(unjoining: Unjoining, ...tables: Rows[]): Promise<void> {
  const { db, chart } = unjoining;
  for (const table of tables)
    await db.update(table).set({ patientId: chart.patientId }).where(leavingRows(unjoining, table));
}

interface Naming {
  what: string;
  name?: SQLWrapper;
  /** A date, or a time. */
  date: SQLWrapper;
  where?: SQL;
}

/** A table's rows as entries: the practice's own, less those entered in error. */
export function entriesIn(table: Rows, naming: Naming): NonNullable<Kind['entries']> {
  const { what, name, date, where } = naming;
  const { practiceId, sourcePracticeId, enteredInErrorAt } = getTableColumns<PgTable>(table);
  return async (db: Database, chart: ChartScope): Promise<Entry[]> => {
    const entries = await db
      .select({
        id: sql<string>`${table.id}`,
        what: sql<string>`${what}::text`,
        name: sql<string | null>`${name ?? sql`null`}`,
        date: sql<string>`to_json(${date}) #>> '{}'`,
      })
      .from(table)
      .where(
        and(
          eq(table.patientId, chart.patientId),
          sql`${practiceId ?? sourcePracticeId} = ${chart.practiceId}`,
          enteredInErrorAt && isNull(enteredInErrorAt),
          where,
        ),
      );
    if (entries.every((entry) => isCalendarDate(entry.date))) return entries;
    const timeZone = await patientTimeZone(db, chart.patientId);
    return entries.map((entry) => ({
      ...entry,
      date: wallClockAt(new Date(entry.date), timeZone).date,
    }));
  };
}
