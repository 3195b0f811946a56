// One patient with 20,000 results and 525,600 readings, against an ordinary one of the same practice.
import { sql } from 'drizzle-orm';
import { FHIR_BASE } from '@core/contract/fhir-base';
import { openPostgres } from '@server/db/open-postgres';
import { query } from '../../proofs/support/postgres';
import { startServer } from '../../support/server-process';
import { median, type Figure } from '../figure';
import { copyOf } from './databases';
import { readPractice, SECRET_KEY } from './practice';
import { seedLargePatient } from './seed-large-patient';
import { WATCHED, watcherOf, type Watched } from './watch-loop';

const ROUNDS = 15;

const SCREENS: Record<string, (patientId: string) => string> = {
  'Since last visit': (id) => `/patient/changes?patientId=${id}&since=${daysAgo(90)}`,
  'The timeline': (id) => `/patient/timeline?patientId=${id}&results=recent`,
};

const LAB_VIEWS = ['latest-results', 'result-grid', 'calculated-markers', 'result-notices'];

function daysAgo(days: number) {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
}

async function prepare(url: string) {
  const database = await openPostgres(url, console.error);
  try {
    const { bearers, wearers } = await readPractice(database.db);
    process.stdout.write('Seeding the large patient…\n');
    const large = await seedLargePatient(database.db, wearers[0]!.id);
    await database.db.execute(sql`vacuum analyze`);
    await database.db.execute(sql`checkpoint`);
    return { staff: bearers.staff[0]!, large, ordinaryId: wearers[1]!.id };
  } finally {
    await database.close();
  }
}

async function megabytesOf(url: string) {
  const [row] = await query(url, 'select pg_database_size(current_database()) as size');
  return Number(row?.size) / 2 ** 20;
}

function blockOf(name: string, { longestBlockMs }: Watched): Figure {
  return { name: `${name}, longest block`, value: longestBlockMs, unit: 'ms', atMost: 100 };
}

export async function run(): Promise<Figure[]> {
  const { url, ...copy } = await copyOf('usual');
  const { staff, large, ordinaryId } = await prepare(url);
  const server = await startServer({ env: { DATABASE_URL: url, SECRET_KEY, ...WATCHED } });
  const watch = watcherOf(server);
  const figures: Figure[] = [];

  /** Answers how many milliseconds the whole answer took. */
  async function ask(path: string, bearer = staff, method = 'GET') {
    const started = performance.now();
    const headers = { Authorization: `Bearer ${bearer}` };
    const response = await fetch(`${server.url}/api${path}`, { method, headers });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    await response.body?.pipeTo(new WritableStream());
    return performance.now() - started;
  }

  async function compare(name: string, pathOf: (patientId: string) => string) {
    const rounds: [number, number][] = [];
    const round = async (): Promise<[number, number]> => [
      await ask(pathOf(large.id)),
      await ask(pathOf(ordinaryId)),
    ];
    await round();
    const watched = await watch(async () => {
      while (rounds.length < ROUNDS) rounds.push(await round());
    });
    const [ofLarge, ofOrdinary] = [0, 1].map((at) => median(rounds.map((each) => each[at]!)));
    const detail = `${ofLarge!.toFixed(0)} against ${ofOrdinary!.toFixed(0)} ms`;
    const value = median(rounds.map(([first, second]) => first / second));
    figures.push({ name, value, unit: 'times the ordinary', atMost: 3, detail });
    figures.push(blockOf(name, watched));
  }

  async function once(name: string, work: () => Promise<unknown>, atMost?: number) {
    const watched = await watch(work);
    const detail = `${watched.addedMegabytes.toFixed(0)} MB more memory`;
    figures.push({ name, value: watched.seconds, unit: 's', atMost, detail });
    figures.push(blockOf(name, watched));
  }

  try {
    for (const [name, pathOf] of Object.entries(SCREENS)) await compare(name, pathOf);
    await once('The timeline with every result', () =>
      ask(`/patient/timeline?patientId=${large.id}`),
    );
    await once('The labs tab', async () => {
      for (const view of LAB_VIEWS) await ask(`/patient/${view}?patientId=${large.id}`);
    });
    await once('$everything', () => ask(`${FHIR_BASE}/Patient/${large.id}/$everything`));
    await once('The export', () => ask(`/charts/${large.id}/export`));

    const before = await megabytesOf(url);
    const end = () => ask(`/patients/care-links/${large.linkId}`, large.bearer, 'DELETE');
    await once('Ending the link', end, 2);
    await once('Waiting for the practice’s copy', () => ask(`/patients/detail/${large.id}`));
    const added = (await megabytesOf(url)) - before;
    figures.push({ name: 'Ending the link, added to the database', value: added, unit: 'MB' });
    await once('The export of the kept copy', () => ask(`/charts/${large.id}/export`));
    await once('Undoing the import that the copy keeps', () =>
      ask(`/activity/imports/${large.importId}`, large.bearer, 'DELETE'),
    );
    return figures;
  } finally {
    await server.dispose();
    await copy.drop();
  }
}
