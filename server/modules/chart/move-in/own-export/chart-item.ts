import { UnreadableFile } from '@core/files/unreadable-file';
import { fullName } from '@core/people/name';
import { titleOf } from '@core/record/intake/part-titles';
import { formatDate } from '@core/time/format';
import { giveWay, inTurns } from '@server/db/batches';
import { allowLongStatements } from '@server/db/time-limits';
import { conflict } from '@server/http/refusal';
import { findEarlier, keyOf, repeatOf } from '@server/modules/chart/move-in/earlier';
import type { Change, Importing, Item } from '@server/modules/chart/move-in/source';
import { CHART_TABLES } from '@server/modules/chart/move-out/archive/all-tables';
import {
  chartLine,
  fileLine,
  PATHS,
  type ChartLine,
  type FileLine,
} from '@server/modules/chart/move-out/archive/format';
import type { Row, Rows } from '@server/modules/chart/move-out/archive/table';
import { assertTakesOn } from '@server/modules/practice/subscription/standing';
import { addCharts, holdBackMail, keepOwnEntries } from './add-chart';
import { checkChart } from './check-chart';
import { checked, checkRow, flawed } from './check-rows';
import { insertRows } from './insert-rows';
import { idsOf, newId, rehome, type Arrival } from './new-ids';
import { hasArrived } from './practice-item';
import { rowsIn, type Folder } from './read-archive';
import { listFiles, storeFiles } from './store-files';

/** One chart of the archive. */
export interface Incoming {
  importing: Importing;
  /** That of the practice's own rows. */
  arrival: Arrival;
  chartId: string;
  folder: Folder;
}

export function keyOfChart({ arrival, chartId }: Incoming, ...more: unknown[]): string {
  return keyOf(arrival.practiceId, 'exported chart', chartId, ...more);
}

/** By the run, since a chart that was undone leaves its closed row behind. */
export function saltOf({ chartId }: Incoming, runId: string): string {
  return `${runId} ${chartId}`;
}

interface Read {
  lines: [ChartLine, ...ChartLine[]];
  files: FileLine[];
  rows: Rows;
}

async function readChart({
  chartId,
  folder,
}: Incoming): Promise<Pick<Read, 'lines'> & { given: Rows }> {
  const entry = folder.get(PATHS.chart(chartId));
  if (!entry) throw new UnreadableFile('The zip lacks this chart.');
  const given = await rowsIn(entry, ['charts', 'files', ...CHART_TABLES.map(({ name }) => name)]);
  const [first, ...copies] = (given.get('charts') ?? []).map((row) =>
    checked('charts', chartLine, row),
  );
  if (first?.id !== chartId) throw flawed('charts', 'it is not the chart of its folder');
  return { lines: [first, ...copies], given };
}

async function checkRows(given: Rows): Promise<Omit<Read, 'lines'>> {
  const rows: Rows = new Map();
  for (const carried of CHART_TABLES) {
    const list: Row[] = [];
    for await (const batch of inTurns(given.get(carried.name) ?? [], 500))
      list.push(...batch.map((row) => checkRow(carried, row)));
    rows.set(carried.name, list);
  }
  const files = (given.get('files') ?? []).map((row) => checked('files', fileLine, row));
  checkChart(rows, files);
  return { files, rows };
}

function remarksOn({ lines: [{ withheld }], files }: Read): string[] {
  const lost = files.filter(({ path }) => path === null).length;
  return [
    withheld.length > 0 ? `The patient withholds: ${withheld.map(titleOf).join(', ')}` : [],
    lost > 0 ? `The old storage had lost ${lost} of its files` : [],
  ].flat();
}

async function prepare(incoming: Incoming, read: Read): Promise<Change> {
  const { importing, chartId, folder } = incoming;
  const { practiceId } = incoming.arrival;
  const [remarks, key] = [remarksOn(read), keyOfChart(incoming)];
  const salt = saltOf(incoming, importing.runId);
  const fileIds = await storeFiles(importing, folder, read.files);
  const patientIds = new Map<unknown, string>(read.lines.map(({ id }) => [id, newId(salt, id)]));
  const known = new Map([...incoming.arrival.ids, ['files', fileIds], ['patients', patientIds]]);
  const arrival = { ...incoming.arrival, salt, ids: idsOf(CHART_TABLES, read.rows, known, salt) };
  const rows: Rows = new Map();
  for (const carried of CHART_TABLES) {
    const given = read.rows.get(carried.name) ?? [];
    rows.set(
      carried.name,
      given.map((row) => rehome(arrival, carried, row)),
    );
    if (given.length > 500) await giveWay();
  }
  const renamed = (line: ChartLine): ChartLine => ({ ...line, id: newId(salt, line.id) });
  const [first, ...copies] = read.lines;

  return async (db, now) => {
    await assertTakesOn(db, practiceId, 'patients', now);
    // Its rows name providers and forms that a dry run has not kept, so they are checked and not tried.
    if (importing.isDry) return { outcome: 'added', remarks, key };
    if (!(await hasArrived(db, arrival)))
      throw conflict('The practice’s own rows were left out, and every chart needs them.');
    await allowLongStatements(db);
    await addCharts(db, practiceId, [renamed(first), ...copies.map(renamed)], now);
    await listFiles(db, practiceId, read.files, fileIds, now);
    for (const carried of CHART_TABLES) {
      const arriving = (rows.get(carried.name) ?? []).map((row) => ({
        ...row,
        ...carried.onArrival?.(row, now),
      }));
      await insertRows(db, carried, arriving);
    }
    await keepOwnEntries(db, arrival, renamed(first), now);
    await holdBackMail(db, practiceId, [...patientIds.values()], now);
    const made = [...patientIds.values()].map((id) => ({ what: 'chart', id }));
    return { outcome: 'added', remarks, key, made, chartId: newId(salt, chartId) };
  };
}

/** A chart comes whole or not at all, since one that lacked an allergy would look as if it had none. */
export function chartItem(incoming: Incoming): Item {
  const { importing, chartId } = incoming;
  const item: Item = {
    where: `Chart ${chartId.slice(0, 8)}`,
    summary: 'A chart',
    async prepare() {
      const { lines, given } = await readChart(incoming);
      const [{ details }] = lines;
      // Now, so that the report names the patient whatever goes wrong next.
      item.summary = `${fullName(details)}, born ${formatDate(details.birthDate)}`;
      const [earlier] = await findEarlier(importing.db, importing.runId, keyOfChart(incoming));
      if (earlier) return async () => repeatOf(importing, earlier);
      return prepare(incoming, { lines, ...(await checkRows(given)) });
    },
  };
  return item;
}
