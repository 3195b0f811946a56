import { recordExport } from '@core/chart/export/contract';
import { reach } from '@server/http/reach';
import { implement, type Call } from '@server/http/route';
import { writeCollection } from '@server/modules/chart/fhir/bundle';
import {
  readWholeRecord,
  type WholeRecord,
} from '@server/modules/chart/patients/read-whole-record';
import { openOriginal } from './open-original';
import { readmeOf } from './readme';
import { zipStream, type ZipEntry } from './zip-stream';

type ExportCall = Call<typeof recordExport.exportRecord>;

async function* entriesOf(call: ExportCall, record: WholeRecord): AsyncGenerator<ZipEntry> {
  const { now } = call;
  const bundle = writeCollection(call, record.toFhir().read(0, Infinity), record.omissions);
  yield { path: 'record.fhir.json', content: bundle };
  const exported = record.toExport();
  for (const [name, csv] of exported.flatMap(({ tables }) => Object.entries(tables)))
    yield { path: `tables/${name}`, content: typeof csv === 'string' ? [csv] : csv };

  const missing = exported.flatMap((each) => each.missing ?? []);
  for (const { read, pathFor } of exported.flatMap(({ files = [] }) => files)) {
    const path = await pathFor();
    const entry = await openOriginal(call, read, path);
    if (entry) yield entry;
    else missing.push(`${path}: missing from storage.`);
  }
  yield { path: 'README.txt', content: [readmeOf(record, missing, now)] };
}

/** What a practice kept from before the patient linked again is part of what it holds. */
async function* withEarlierCopies(call: ExportCall, record: WholeRecord): AsyncGenerator<ZipEntry> {
  yield* entriesOf(call, record);
  for (const [index, { patientId, takenAt }] of record.patient.earlierCopies.entries()) {
    const { scope } = await reach(call.db, call.scope.caller, patientId);
    const folder = `earlier-copies/${index + 1} ${takenAt.slice(0, 10)}`;
    for await (const entry of entriesOf(call, await readWholeRecord(call, scope, call.now)))
      yield { ...entry, path: `${folder}/${entry.path}` };
  }
}

export const exportRoutes = implement(recordExport, {
  async exportRecord(call) {
    const record = await readWholeRecord(call, call.scope, call.now);
    return {
      contentType: 'application/zip',
      bytes: zipStream(withEarlierCopies(call, record), call.now, (error) =>
        call.services.log.warn({ error }, 'An export broke off'),
      ),
    };
  },
});
