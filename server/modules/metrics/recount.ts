import { and, eq, inArray, isNull, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { METRICS, type MetricCode } from '@core/metrics/catalogue';
import { countOnce } from '@core/metrics/count-once';
import type { CalendarDate } from '@core/time/calendar-date';
import { inBatches } from '../../db/batches';
import { rowsOf, type Database } from '../../db/database';
import { metricValues as values } from '../../db/schema/metrics';

export interface Share {
  id: string;
  counted: number;
  isChanged: boolean;
}

export interface MetricDay {
  metric: MetricCode;
  day: CalendarDate;
}

/** Times are in milliseconds. */
interface Counted extends MetricDay {
  id: string;
  device: string;
  value: number | null;
  counted: number | null;
  instant: number;
  clock: number | null;
  length: number;
  isInstantKnown: boolean;
}

const DAYS_AT_ONCE = 60;

/** How much of each amount counts, among the values that `where` selects. */
export async function sharesAmong(db: Database, where: SQL | undefined): Promise<Share[]> {
  // Plain SQL, because the query builder takes longer to map an import's rows than to fetch them.
  const rows = await rowsOf<Counted>(
    db,
    sql`select id, metric, day::text, concat_ws(' ', source, device) as device, value, counted,
          date_part('epoch', started_at) * 1000 as instant,
          date_part('epoch', local_start) * 1000 as clock,
          date_part('epoch', ended_at - started_at) * 1000 as length,
          is_instant_known as "isInstantKnown"
        from ${values} where ${where}
        -- So that which of two equal values counts does not vary.
        order by created_at, id`,
  );

  const days = new Map<string, typeof rows>();
  for (const row of rows) {
    const key = `${row.metric} ${row.day}`;
    const ofDay = days.get(key) ?? [];
    days.set(key, ofDay);
    ofDay.push(row);
  }
  return [...days.values()].flatMap((ofDay) => {
    const [first] = ofDay;
    if (!first || METRICS[first.metric].kind !== 'amount') return [];
    // Devices agree on the clock even when the patient's zone is set wrong, but an hour can repeat.
    const byInstant = ofDay.every(({ isInstantKnown, clock }) => isInstantKnown || clock === null);
    const shares = countOnce(
      first.metric,
      ofDay.map(({ device, value, instant, clock, length }) => {
        const start = byInstant ? instant : (clock ?? instant);
        return {
          device,
          start,
          end: start + length,
          value: value ?? 0,
          isWholeDay: clock === null,
        };
      }),
    );
    return ofDay.map(({ id, counted }, index) => ({
      id,
      counted: shares[index] ?? 0,
      isChanged: shares[index] !== counted,
    }));
  });
}

/** From the shares as JSON. */
export function asTable(shares: string | Placeholder): SQL {
  return sql`json_to_recordset(${shares}::text::json) as shares(id uuid, counted float8)`;
}

/** For after values were added or removed on these days. The record must be locked. */
export async function recount(
  db: Database,
  patientId: string,
  changed: MetricDay[],
): Promise<void> {
  for (const metric of new Set(changed.map((each) => each.metric))) {
    if (METRICS[metric].kind !== 'amount') continue;
    const days = new Set(changed.filter((each) => each.metric === metric).map(({ day }) => day));
    for (const batch of inBatches([...days], DAYS_AT_ONCE)) {
      const shares = await sharesAmong(
        db,
        and(
          eq(values.patientId, patientId),
          eq(values.metric, metric),
          inArray(values.day, batch),
          isNull(values.enteredInErrorAt),
        ),
      );
      const stale = shares.filter(({ isChanged }) => isChanged);
      if (stale.length === 0) continue;
      await db
        .update(values)
        .set({ counted: sql`shares.counted` })
        .from(asTable(JSON.stringify(stale)))
        .where(eq(values.id, sql`shares.id`));
    }
  }
}

export function daysOf(db: Database, where: SQL | undefined): Promise<MetricDay[]> {
  return db.selectDistinct({ metric: values.metric, day: values.day }).from(values).where(where);
}
