// The usual practice is exported whole, while somebody goes on working.
import { setTimeout as sleep } from 'node:timers/promises';
import { desc, eq } from 'drizzle-orm';
import { practiceExport } from '@core/chart/move-out/contract';
import { deriveKey } from '@server/config/secret';
import { openPostgres } from '@server/db/open-postgres';
import { sessions } from '@server/db/schema/accounts';
import { issueTicket } from '@server/modules/chart/move-out/tickets';
import { createSealer } from '@server/services/sealer';
import { startServer } from '../../support/server-process';
import type { Figure } from '../figure';
import { databaseOf } from './databases';
import { readPractice, SECRET_KEY } from './practice';
import { WATCHED, watcherOf } from './watch-loop';

async function prepare(url: string) {
  const database = await openPostgres(url, console.error);
  try {
    const { bearers, patients } = await readPractice(database.db);
    const [session] = await database.db
      .select()
      .from(sessions)
      .where(eq(sessions.contextKind, 'staff'))
      .orderBy(desc(sessions.createdAt));
    return { bearer: bearers.staff[0]!, patients, sessionId: session!.id };
  } finally {
    await database.close();
  }
}

export async function run(): Promise<Figure[]> {
  const url = await databaseOf('usual');
  const { bearer, patients, sessionId } = await prepare(url);
  const server = await startServer({ env: { DATABASE_URL: url, SECRET_KEY, ...WATCHED } });
  const waits: number[] = [];
  let [bytes, isDone] = [0, false];

  async function download() {
    // The seeded staff have no passwords to confirm.
    const sealer = createSealer(deriveKey(SECRET_KEY, 'kept-answers'));
    const { ticket } = await issueTicket(sealer, sessionId, new Date());
    const { path } = practiceExport.exportPractice;
    const response = await fetch(`${server.url}/api${path}?ticket=${ticket}`);
    if (!response.ok) throw new Error(await response.text());
    for await (const chunk of response.body!) bytes += chunk.length;
  }

  async function openCharts() {
    for (const { id } of patients) {
      if (isDone) return;
      const started = performance.now();
      const headers = { Authorization: `Bearer ${bearer}` };
      const response = await fetch(`${server.url}/api/patients/detail/${id}`, { headers });
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
      waits.push(performance.now() - started);
      await sleep(250);
    }
  }

  try {
    const watched = await watcherOf(server)(() =>
      Promise.all([download().finally(() => (isDone = true)), openCharts()]),
    );
    const p95 = waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.95)]!;
    const detail = `${patients.length} charts, ${(bytes / 2 ** 20).toFixed(0)} MB`;
    return [
      { name: 'The export of the practice', value: watched.seconds, unit: 's', detail },
      { name: 'Added memory', value: watched.addedMegabytes, unit: 'MB', atMost: 300 },
      { name: 'Longest block', value: watched.longestBlockMs, unit: 'ms', atMost: 250 },
      { name: 'Opening a chart meanwhile, p95', value: p95, unit: 'ms' },
    ];
  } finally {
    await server.dispose();
  }
}
