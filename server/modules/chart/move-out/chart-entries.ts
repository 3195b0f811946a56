import { giveWay, inTurns } from '@server/db/batches';
import type { Backend } from '@server/http/route';
import { openOriginal } from '@server/modules/chart/export/open-original';
import type { ZipEntry } from '@server/modules/chart/export/zip-stream';
import { readWholeRecord } from '@server/modules/chart/patients/read-whole-record';
import { openFile } from '@server/modules/account/storage/stored-files';
import type { OriginalFile } from '@server/modules/record/kind/original-file';
import { readReadings } from '@server/modules/record/wearables/export';
import { PATHS, toLine, type FileLine, type Manifest } from './archive/format';
import { READINGS } from './archive/record-tables';
import { kindsHeldBy } from './held-kinds';
import type { ChartRows } from './read-chart';
import { redacted, selectionOf } from './read-rows';
import { appendReadable } from './readable-files';
import type { SpooledFiles } from './spooled-files';

export interface Exporting extends Backend {
  spooled: SpooledFiles;
  now: Date;
}

/** Where each stored file of a chart went, by its id. */
type Paths = Map<string, string>;

/** The files under the names that the chart's own export gives them, and then any other that a row names. */
async function* fileEntries(
  exporting: Exporting,
  folder: string,
  { files }: ChartRows,
  named: OriginalFile[],
  paths: Paths,
): AsyncGenerator<ZipEntry, string[]> {
  const lost: string[] = [];
  async function* add({ read, pathFor }: OriginalFile): AsyncGenerator<ZipEntry> {
    const path = `${folder}/${await pathFor()}`;
    const entry = await openOriginal(exporting, read, path);
    if (entry?.fileId) paths.set(entry.fileId, path);
    if (entry) yield entry;
    else lost.push(`${path}: missing from storage.`);
  }
  for (const file of named) yield* add(file);
  const lostByName = [...lost];
  for (const file of files.filter(({ id }) => !paths.has(id)))
    yield* add({ read: () => openFile(exporting, file), pathFor: () => `files/other/${file.id}` });
  return lostByName.length > 0 ? lostByName : lost;
}

async function* chartLines(group: ChartRows[], paths: Paths): AsyncGenerator<string> {
  for (const { line } of group) yield toLine('charts', line);
  // A copy shares its files with the record, and so the rows that are known by a file's id.
  const written = new Set<string>();
  function once(table: string, row: { id?: unknown }): string {
    if (typeof row.id !== 'string') return toLine(table, row);
    const isNew = !written.has(table + row.id);
    written.add(table + row.id);
    return isNew ? toLine(table, row) : '';
  }
  for (const { files, rows } of group) {
    for (const { id, purpose, contentType, size, createdAt } of files) {
      const file = { id, purpose, contentType, size, createdAt, path: paths.get(id) ?? null };
      yield once('files', file satisfies Record<keyof FileLine, unknown>);
    }
    const all = [...rows].flatMap(([table, list]) => list.map((row) => ({ table, row })));
    for await (const batch of inTurns(all, 500))
      yield batch.map(({ table, row }) => once(table, row)).join('');
  }
}

async function* readingLines(
  { db }: Backend,
  group: ChartRows[],
  listed: { readings: number },
): AsyncGenerator<string> {
  for (const { scope, rows } of group) {
    const imports = new Set(rows.get('metric_imports')?.map(({ id }) => id));
    for await (const batch of readReadings(db, scope, selectionOf(READINGS, scope))) {
      listed.readings += batch.length;
      const lines = batch.map((row) =>
        toLine(READINGS.name, {
          ...redacted(READINGS, row, scope),
          importId: imports.has(row.importId) ? row.importId : null,
        }),
      );
      yield lines.join('');
    }
  }
}

async function* startingWith(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}

/** One chart's folder. It answers with the chart's line of the manifest. */
export async function* chartEntries(
  exporting: Exporting,
  group: [ChartRows, ...ChartRows[]],
): AsyncGenerator<ZipEntry, Manifest['charts'][number]> {
  const [{ line }] = group;
  const paths: Paths = new Map();
  for (const chart of group) {
    const record = await readWholeRecord(exporting, chart.scope, exporting.now, kindsHeldBy(chart));
    const exported = record.toExport();
    const named = exported.flatMap(({ files = [] }) => files);
    const within = chart.line === line ? '' : `/earlier-copies/${chart.line.id}`;
    const lost = yield* fileEntries(exporting, PATHS.folder(line.id) + within, chart, named, paths);
    const lostFiles = [...exported.flatMap(({ missing = [] }) => missing), ...lost];
    await appendReadable(exporting.spooled, chart.line, record, { exported, lostFiles });
    await giveWay();
  }
  yield { path: PATHS.chart(line.id), content: chartLines(group, paths) };

  const listed = { id: line.id, withheld: line.withheld, readings: 0 };
  const readings = readingLines(exporting, group, listed);
  const first = await readings.next();
  if (!first.done)
    yield { path: PATHS.readings(line.id), content: startingWith(first.value, readings) };
  return listed;
}
