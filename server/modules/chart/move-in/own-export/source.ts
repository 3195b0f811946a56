import { PLAIN_READING } from '@core/chart/move-in/run';
import { UnreadableFile } from '@core/files/unreadable-file';
import { LIMITS } from '@core/limits';
import type { Item, Source } from '@server/modules/chart/move-in/source';
import { chartItem } from './chart-item';
import { assertBooksFit, practiceItem } from './practice-item';
import { foldersOf, readHead, type Folder } from './read-archive';
import { readOwnRows } from './read-own-rows';
import { batchesFor, readingItems } from './reading-items';
import { undo } from './undo';

/** The export of a whole practice. Anybody can write such a zip, so nothing in it is trusted. */
export const ownExportSource: Source = {
  async open(importing) {
    const { manifest, practice } = await readHead(importing);
    if (manifest.practice.id === importing.scope.practiceId)
      throw new UnreadableFile(
        'This is the export of this very practice, which has all its charts.',
      );
    const own = await readOwnRows(importing, manifest, practice);
    await assertBooksFit(importing.db, own);
    const listed = new Map(manifest.charts.map(({ id, readings }) => [id, readings]));
    const total = [...listed.values()].reduce((sum, readings) => sum + 1 + batchesFor(readings), 1);
    if (total > LIMITS.importRows) throw new UnreadableFile('This export is too large to import.');

    async function* itemsOf(
      chartId: string,
      folder: Folder,
      readings: number,
    ): AsyncGenerator<Item> {
      const incoming = { importing, arrival: own.arrival, chartId, folder };
      yield chartItem(incoming);
      yield* readingItems(incoming, readings);
    }
    return {
      reading: PLAIN_READING,
      total,
      async *items() {
        yield practiceItem(importing, manifest, own);
        const awaited = new Map(listed);
        for await (const { chartId, folder } of foldersOf(importing)) {
          const readings = awaited.get(chartId);
          if (awaited.delete(chartId)) yield* itemsOf(chartId, folder, readings ?? 0);
        }
        // So that the report names those that the zip lacks.
        for (const [chartId, readings] of awaited) yield* itemsOf(chartId, new Map(), readings);
      },
    };
  },
  undo,
};
