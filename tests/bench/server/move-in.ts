// A practice moves in with four documents for each patient, and with a tenth of that, while its staff go on working.
import { randomBytes } from 'node:crypto';
import { createWriteStream, openAsBlob, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { faker } from '@faker-js/faker';
import { configure, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { moveIn } from '@core/chart/move-in/contract';
import { BUSY } from '@core/chart/move-in/run';
import type { SourceKey } from '@core/chart/move-in/sources';
import { uploadImport } from '@core/chart/move-in/use-cases';
import { patients } from '@core/chart/patients/contract';
import type { Ports } from '@core/client/use-case';
import { writeCsv } from '@core/files/csv';
import { inMemory } from '@core/files/in-memory';
import { openBlob } from '@core/files/open-blob';
import type { OpenFile } from '@core/ports/file-decoder';
import { aChart, anOwner } from '../../proofs/support/installation';
import { startPostgres } from '../../proofs/support/postgres';
import { startServer, temporaryFolder } from '../../support/server-process';
import { median, percentile, type Figure } from '../figure';
import { megabytesOf } from './memory';

const PATIENTS = Number(process.env.BENCH_PATIENTS ?? 5000);
const DOCUMENTS = ['Intake form', 'Referral letter', 'Lab report', 'Consent'];
const DOCUMENT_BYTES = 50_000;
const CALM_MS = 20_000;

configure({ useWebWorkers: false });

function listOf(ids: string[]): OpenFile {
  faker.seed(1);
  const rows = ids.map((id) => [
    id,
    faker.person.firstName(),
    faker.person.lastName(),
    faker.date.between({ from: '1935-01-01', to: '2020-01-01' }).toISOString().slice(0, 10),
    `patient${id}@example.com`,
    faker.location.streetAddress(),
    faker.person.jobTitle(),
  ]);
  const header = ['Patient ID', 'First name', 'Last name', 'DOB', 'Email', 'Address', 'Occupation'];
  return inMemory('patients.csv', Buffer.from(writeCsv([header, ...rows])));
}

async function archiveOf(ids: string[], path: string): Promise<OpenFile> {
  const zip = new ZipWriter(Writable.toWeb(createWriteStream(path)));
  for (const id of ids)
    for (const title of DOCUMENTS) {
      const pdf = randomBytes(DOCUMENT_BYTES);
      pdf.write('%PDF-1.7\n');
      pdf.write('%%EOF', pdf.length - 5);
      await zip.add(`${id}/${title}.pdf`, new Uint8ArrayReader(new Uint8Array(pdf)));
    }
  await zip.close();
  return openBlob(Object.assign(await openAsBlob(path), { name: 'documents.zip' }));
}

/** The upload, the dry run and the import. */
async function bringIn(ports: Ports, source: SourceKey, file: OpenFile, expected: number) {
  const { api } = ports;
  const { id: moveInId } = await uploadImport(ports)({ source, file });
  async function finish() {
    for (;;) {
      await sleep(2000);
      const run = await api.call(moveIn.getMoveIn, { moveInId });
      if (!BUSY.includes(run.status)) return run;
    }
  }
  await api.call(moveIn.checkMoveIn, { moveInId, body: { choices: { 'ids:0': 'yes' } } });
  await finish();
  await api.call(moveIn.startMoveIn, { moveInId, body: {} });
  const { counts, problem } = await finish();
  if (counts.added !== expected) throw new Error(problem ?? JSON.stringify(counts));
}

/** Opens a chart's banner ten times a second, for as long as the work lasts. */
async function latenciesDuring({ api }: Ports, patientId: string, work: Promise<unknown>) {
  const times: number[] = [];
  for (const ended = work.then(() => true); !(await Promise.race([ended, sleep(100, false)]));) {
    const started = performance.now();
    await api.call(patients.getPatientDetail, { patientId });
    times.push(performance.now() - started);
  }
  return times;
}

async function measure(size: number, databaseUrl: string) {
  const folder = temporaryFolder();
  const ids = Array.from({ length: size }, (_, index) => String(10_001 + index));
  const [list, archive] = [listOf(ids), await archiveOf(ids, join(folder, 'documents.zip'))];
  const server = await startServer({
    env: { DATABASE_URL: databaseUrl, REQUESTS_PER_MINUTE: '1000000' },
  });
  try {
    const owner = await anOwner(server);
    const patientId = await aChart(owner);
    // The first stretch warms the server up, and gives back what signing in took.
    await latenciesDuring(owner, patientId, sleep(CALM_MS));
    const before = await latenciesDuring(owner, patientId, sleep(CALM_MS));
    writeFileSync(`/proc/${server.pid()}/clear_refs`, '5');
    const started = performance.now();
    const moving = bringIn(owner, 'patients', list, size).then(() =>
      bringIn(owner, 'documents', archive, size * DOCUMENTS.length),
    );
    const during = await latenciesDuring(owner, patientId, moving);
    const seconds = (performance.now() - started) / 1000;
    process.stdout.write(`${size} patients took ${seconds.toFixed(0)} s\n`);
    return {
      before,
      during,
      seconds,
      peak: megabytesOf(server.pid(), 'VmHWM'),
      bytes: archive.size,
    };
  } finally {
    await server.dispose();
    rmSync(folder, { recursive: true });
  }
}

export async function run(): Promise<Figure[]> {
  const postgres = await startPostgres();
  try {
    const tenth = await measure(PATIENTS / 10, await postgres.aDatabase());
    const { before, during, seconds, peak, bytes } = await measure(
      PATIENTS,
      await postgres.aDatabase(),
    );
    const latency = (name: string, of: (times: number[]) => number, atMost: number): Figure => ({
      name: `${name} time to open a chart’s banner, during the import against before`,
      value: of(during) / of(before),
      atMost,
      detail: `${of(during).toFixed(1)} ms against ${of(before).toFixed(1)} ms`,
    });
    return [
      {
        name: `Time for ${PATIENTS} patients and ${PATIENTS * DOCUMENTS.length} documents`,
        value: seconds,
        unit: 's',
        detail: `with the upload of ${(bytes / 2 ** 20).toFixed(0)} MB and both dry runs; ${tenth.seconds.toFixed(0)} s for a tenth`,
      },
      {
        name: 'Peak memory, against a tenth of the size',
        value: peak / tenth.peak,
        atMost: 1.5,
        detail: `${peak.toFixed(0)} MB against ${tenth.peak.toFixed(0)} MB`,
      },
      latency('Median', median, 2),
      latency('95th percentile of the', (times) => percentile(times, 0.95), 3),
    ];
  } finally {
    await postgres.dispose();
  }
}
