// Four genetics files of the largest size at once: up, down, exported, backed up and restored, on disk and in S3.
import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { recordExport } from '@core/chart/export/contract';
import { LIMITS } from '@core/limits';
import { genetics } from '@core/record/genetics/contract';
import { aChart, anOwner } from '../../proofs/support/installation';
import { startPostgres } from '../../proofs/support/postgres';
import { startSeaweedfs } from '../../services/support/seaweedfs';
import { runCommand, startServer, temporaryFolder } from '../../support/server-process';
import type { Figure } from '../figure';
import { megabytesOf } from './memory';

const AT_ONCE = 4;
const MOST_ADDED_MB = 100;

/** By Linux's own record of the peak, which no sampling can miss. */
async function memoryAdded(
  pid: number | undefined,
  name: string,
  work: () => Promise<unknown>,
): Promise<Figure> {
  const read = (field: string) => megabytesOf(pid, field);
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const [before, started] = [read('VmRSS'), performance.now()];
  await work();
  const detail = `to ${before.toFixed(0)} MB, in ${((performance.now() - started) / 1000).toFixed(1)} s`;
  return {
    name: `Memory added by ${name}`,
    value: read('VmHWM') - before,
    unit: 'MB',
    atMost: MOST_ADDED_MB,
    detail,
  };
}

/** Sampled, since the process is gone when it ends. */
async function peakOf(name: string, args: string[], env: Record<string, string>): Promise<Figure> {
  const command = runCommand(args, { env });
  let value = 0;
  const sampling = setInterval(
    () => (value = Math.max(value, megabytesOf(command.pid, 'VmHWM') || 0)),
    50,
  );
  const { code, stderr } = await command.ended.finally(() => clearInterval(sampling));
  if (code !== 0) throw new Error(stderr);
  return { name: `Peak memory of ${name}`, value, unit: 'MB' };
}

async function measure(
  env: Record<string, string>,
  restoreTo: Record<string, string>,
): Promise<Figure[]> {
  const [archive, emptyFolder] = [join(temporaryFolder(), 'backup'), temporaryFolder()];
  const server = await startServer({ env });
  try {
    const owner = await anOwner(server);
    const [patientId, { api }] = [await aChart(owner), owner];
    const body = randomBytes(LIMITS.geneticsFileBytes);
    body.write('%PDF-1.7\n');
    body.write('%%EOF', body.length - 5);
    const upload = async (documentName: string) => {
      // A view of its own, or the client would send all four under one Idempotency-Key.
      const { fileUrl } = await api.call(genetics.uploadGeneticsFile, {
        patientId,
        body: body.subarray(),
      });
      return api.call(genetics.createGeneticsReport, {
        patientId,
        body: { documentName, fileUrl },
      });
    };
    const ids: string[] = [];
    // Until what signing in took has been given back, which would hide what the files take.
    await sleep(20_000);
    return [
      await memoryAdded(server.pid(), 'four uploads of 200 MB', async () => {
        const reports = Array.from({ length: AT_ONCE }, (_, n) => upload(`Panel ${n}`));
        ids.push(...(await Promise.all(reports)).map((report) => report.geneticsFileId));
      }),
      await memoryAdded(server.pid(), 'their four downloads', () =>
        Promise.all(
          ids.map(async (geneticsFileId) => {
            const { bytes } = await api.call(genetics.getGeneticsFile, {
              patientId,
              geneticsFileId,
            });
            if (!body.equals(bytes)) throw new Error('A download differs from its upload');
          }),
        ),
      ),
      await memoryAdded(server.pid(), 'their export', () =>
        api.call(recordExport.exportRecord, { patientId }),
      ),
      await peakOf('their backup', ['backup', archive], { ...env, DATA_DIR: server.dataDir }),
      await peakOf('its restore', ['restore', archive], {
        ...env,
        ...restoreTo,
        DATA_DIR: emptyFolder,
      }),
    ];
  } finally {
    await server.dispose();
    for (const folder of [dirname(archive), emptyFolder]) rmSync(folder, { recursive: true });
  }
}

async function measureOnPostgres(env: Record<string, string>): Promise<Figure[]> {
  const postgres = await startPostgres();
  const aDatabase = async () => ({ DATABASE_URL: await postgres.aDatabase() });
  try {
    return await measure({ ...env, ...(await aDatabase()) }, await aDatabase());
  } finally {
    await postgres.dispose();
  }
}

export const run = (): Promise<Figure[]> => measureOnPostgres({});

export async function runWithS3(): Promise<Figure[]> {
  const { s3, stop } = await startSeaweedfs();
  return measureOnPostgres({
    S3_BUCKET_URL: s3.bucketUrl,
    S3_REGION: s3.region,
    S3_ACCESS_KEY_ID: s3.accessKeyId,
    S3_SECRET_ACCESS_KEY: s3.secretAccessKey,
  }).finally(stop);
}
