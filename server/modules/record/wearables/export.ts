import { and, eq, gte, lt, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { METRIC_CODES, METRICS, SOURCES, type MetricCode } from '@core/record/wearables/catalogue';
import type { CalendarDate } from '@core/time/calendar-date';
import { inTurns } from '@server/db/batches';
import { rowsOf, type Database } from '@server/db/database';
import { metricDays, metricValues as values } from '@server/db/schema/wearables';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { longCsvTable, type Columns } from '@server/modules/record/kind/csv-table';
import type { ValueRow } from './value-row';
import { readingsFor, readingsShownTo } from './visible';

const BATCH = 1000;

type Line = Pick<
  ValueRow,
  | 'id'
  | 'day'
  | 'metric'
  | 'value'
  | 'diastolic'
  | 'offScale'
  | 'counted'
  | 'source'
  | 'device'
  | 'localStart'
> &
  Record<'start' | 'end', string>;

/** Where a reading stands in the order of an export. */
type Place = Pick<Line, 'day' | 'start' | 'id'>;

const READING: Columns<Line> = {
  Day: ({ day }) => day,
  Metric: ({ metric }) => METRICS[metric].name,
  Value: ({ value, offScale }) => value ?? offScale,
  Diastolic: ({ diastolic }) => diastolic,
  Unit: ({ metric }) => METRICS[metric].unit,
  'Counted in totals': ({ counted }) => counted,
  'Local start': ({ localStart }) => localStart?.replace(' ', 'T'),
  Start: ({ start }) => start,
  End: ({ end }) => end,
  Source: ({ source }) => SOURCES[source].name,
  Device: ({ device }) => device,
};

/** Runs of days that mostly fit one batch, so that no statement sorts a whole year. */
async function readRuns(db: Database, { patientId }: RecordScope): Promise<(SQL | undefined)[]> {
  const runs = await rowsOf<{ metric: MetricCode; first: CalendarDate }>(
    db,
    sql`select metric, min(day)::text as first
        from (select metric, day, sum(count) over (partition by metric order by day) / ${BATCH / 2} as run
              from ${metricDays} where patient_id = ${patientId}) numbered
        group by metric, run order by run`,
  );
  // They leave no day out, since a practice's own row may fall on another day than the one shown.
  return METRIC_CODES.flatMap((code) =>
    runs
      .filter(({ metric }) => metric === code)
      .map(({ first }, index, all) => {
        const next = all[index + 1];
        return and(
          eq(values.metric, code),
          index > 0 ? gte(values.day, first) : undefined,
          next && lt(values.day, next.first),
        );
      }),
  );
}

/** A borrowed reading's id gets another ending if the copy is given that day between two batches. */
function isAfter({ day, start, id }: Place): SQL {
  const lastId = id.slice(0, 24).padEnd(id.length, 'f');
  return sql`(${values.day}, ${values.startedAt}, ${values.id}) > (${day}::date, ${start}::timestamptz, ${lastId}::uuid)`;
}

function selectBatch(db: Database, scope: RecordScope, where: SQL | undefined): SQLWrapper {
  return db
    .select()
    .from(readingsFor(scope))
    .where(and(readingsShownTo(scope), where))
    .orderBy(values.day, values.startedAt, values.id)
    .limit(BATCH);
}

/** Plain SQL, because the query builder takes longer to map the rows than to fetch them. */
function selectLines(db: Database, scope: RecordScope, where: SQL | undefined): Promise<Line[]> {
  const batch = selectBatch(db, scope, where);
  // It would tell what the withheld values cover.
  const counted = isWithheld(scope, 'wearables') ? sql`null` : sql`counted`;
  const iso = sql`'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'`;
  return rowsOf<Line>(
    db,
    sql`select id, day::text, metric, value, diastolic, off_scale as "offScale", ${counted} as counted,
          source, device, local_start::text as "localStart",
          to_char(started_at, ${iso}) as start, to_char(ended_at, ${iso}) as end
        from ${batch} batch order by batch.day, started_at, id`,
  );
}

/** Metric by metric and oldest first. Nothing is held open between two batches. */
async function* readInRuns<Row extends Place>(
  db: Database,
  scope: RecordScope,
  select: (where: SQL | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (const run of await readRuns(db, scope)) {
    let batch: Row[] = [];
    do {
      const last = batch.at(-1);
      batch = await select(and(run, last && isAfter(last)));
      yield* inTurns(batch, BATCH / 2);
    } while (batch.length === BATCH);
  }
}

export function readingsTable(db: Database, scope: RecordScope): AsyncGenerator<string> {
  const lines = readInRuns(db, scope, (where) => selectLines(db, scope, where));
  return longCsvTable(lines, READING);
}

/** Every reading that the caller sees, as JSON. `selection` names `id`, `day` and `startedAt` among the rest. */
export async function* readReadings(
  db: Database,
  scope: RecordScope,
  selection: SQL,
): AsyncGenerator<Record<string, unknown>[]> {
  const batches = readInRuns(db, scope, (where) =>
    rowsOf<Place & { row: Record<string, unknown> }>(
      db,
      sql`select id, day::text, "startedAt"::text as start, row_to_json(reading) as row
        from (select ${selection} from (${selectBatch(db, scope, where).getSQL()}) metric_values) reading
        order by reading.day, "startedAt", id`,
    ),
  );
  for await (const batch of batches) yield batch.map(({ row }) => row);
}
