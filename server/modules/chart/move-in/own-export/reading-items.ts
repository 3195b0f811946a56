import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { and, eq, isNotNull, isNull, notExists, or } from 'drizzle-orm';
import { UnreadableFile } from '@core/files/unreadable-file';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { careLinks, patientAccounts, patients } from '@server/db/schema/patients';
import { metricImports, metricValues } from '@server/db/schema/wearables';
import { conflict } from '@server/http/refusal';
import { findEarlier, repeatOf } from '@server/modules/chart/move-in/earlier';
import type { Change, Item } from '@server/modules/chart/move-in/source';
import { isOutage } from '@server/modules/chart/move-in/take-item';
import { PATHS } from '@server/modules/chart/move-out/archive/format';
import { READINGS } from '@server/modules/chart/move-out/archive/record-tables';
import type { Row } from '@server/modules/chart/move-out/archive/table';
import { daysOf, recount } from '@server/modules/record/wearables/recount';
import { keyOfChart, saltOf, type Incoming } from './chart-item';
import { checkRow } from './check-rows';
import { insertRows } from './insert-rows';
import { newId, rehome, type Ids } from './new-ids';
import { chunksOf, readingsIn } from './read-archive';

const AT_ONCE = 1000;

export function batchesFor(readings: number): number {
  return Math.ceil(readings / AT_ONCE);
}

/** Locks the chart and its copies. One that has since been merged, or has a login, is no longer the import's to fill. */
async function lockUnclaimed(
  db: Database,
  chartId: string,
  ids: string[],
): Promise<{ id: string; withheld: string[] }[]> {
  const login = db.select().from(patientAccounts).where(eq(patientAccounts.patientId, chartId));
  const found = await db
    .select({ id: patients.id, withheld: careLinks.withheld })
    .from(patients)
    .innerJoin(careLinks, eq(careLinks.patientId, patients.id))
    .where(
      and(
        isAmong(patients.id, [chartId, ...ids]),
        or(isNull(patients.joinedTo), isNotNull(patients.copyOf)),
        notExists(login),
      ),
    )
    .for('no key update', { of: patients });
  if (!found.some(({ id }) => id === chartId))
    throw conflict('Their chart has been merged, or its patient has a login by now.');
  return found;
}

function addReadings(incoming: Incoming, index: number, rows: Row[]): Change {
  const { importing, chartId } = incoming;
  const key = keyOfChart(incoming, index);
  return async (db) => {
    const [earlier] = await findEarlier(db, importing.runId, key);
    if (earlier) return repeatOf(importing, earlier);
    if (importing.isDry) return { outcome: 'added', key };
    // It may have come with a run that was stopped before these.
    const [chart] = await findEarlier(db, importing.runId, keyOfChart(incoming));
    if (!chart) throw conflict('Their chart was left out.');

    const salt = saltOf(incoming, chart.runId);
    const idsBy = (column: string): [unknown, string][] =>
      [...new Set(rows.map((row) => row[column]))].flatMap((id) =>
        typeof id === 'string' ? [[id, newId(salt, id)]] : [],
      );
    const [newChartId, named] = [newId(salt, chartId), idsBy('patientId')];
    const charts = await lockUnclaimed(
      db,
      newChartId,
      named.map(([, id]) => id),
    );
    const chartIds = charts.map(({ id }) => id);
    const imports = await db
      .select({ id: metricImports.id })
      .from(metricImports)
      .where(isAmong(metricImports.patientId, chartIds));
    const ids: Ids = new Map([
      ...incoming.arrival.ids,
      ['patients', new Map(named.filter(([, id]) => chartIds.includes(id)))],
      [
        'metric_imports',
        new Map(idsBy('importId').filter(([, id]) => imports.some((each) => each.id === id))),
      ],
      [READINGS.name, new Map(idsBy('id'))],
    ]);
    const arriving = rows.map((row) => rehome({ ...incoming.arrival, salt, ids }, READINGS, row));
    const added = await insertRows(db, READINGS, arriving, 'skip');
    // The export could not say how much of these counts, without telling of the withheld ones.
    for (const { id } of charts.filter(({ withheld }) => withheld.includes('wearables')))
      await recount(
        db,
        id,
        await daysOf(db, and(eq(metricValues.patientId, id), isAmong(metricValues.id, added))),
      );
    return { outcome: 'added', key, made: [{ what: 'readings', id: newChartId }] };
  };
}

/** As many items as the manifest's count takes, whatever the file turns out to hold. */
export async function* readingItems(incoming: Incoming, count: number): AsyncGenerator<Item> {
  const entry = incoming.folder.get(PATHS.readings(incoming.chartId));
  const lines = entry && readingsIn(entry);
  let failure: UnreadableFile | undefined;
  async function take(wanted: number): Promise<Row[]> {
    const rows: Row[] = [];
    while (rows.length < wanted) {
      const next = await lines?.next();
      if (!next || next.done) throw new UnreadableFile('The zip lacks these readings.');
      rows.push(next.value.row);
    }
    return rows;
  }
  for (let index = 0; index < batchesFor(count); index++) {
    const [from, to] = [index * AT_ONCE, Math.min(count, (index + 1) * AT_ONCE)];
    let rows: Row[] = [];
    try {
      // A checksum is compared only at the end, and no reading of a damaged file may be saved before.
      if (entry && index === 0) await finished(Readable.from(chunksOf(entry)).resume());
      if (!failure) rows = await take(to - from);
    } catch (error) {
      if (!(error instanceof UnreadableFile) || isOutage(error)) throw error;
      failure = error;
    }
    const flaw = failure;
    yield {
      where: `Chart ${incoming.chartId.slice(0, 8)}`,
      summary: `Wearable readings and vitals ${from + 1} to ${to}`,
      prepare() {
        if (flaw) throw flaw;
        return addReadings(
          incoming,
          index,
          rows.map((row) => checkRow(READINGS, row)),
        );
      },
    };
  }
  await lines?.return(undefined);
}
