import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { createFetchHttpApi } from '@adapters/browser/fetch-http-api';
import { createApiClient } from '@core/account/sessions/api-client';
import { auth } from '@core/account/sessions/contract';
import { identity } from '@core/account/sign-in/identity-contract';
import { appointments } from '@core/care/calendar/appointment-contract';
import { cohorts } from '@core/chart/cohorts/contract';
import { patients } from '@core/chart/patients/contract';
import type { Ports } from '@core/client/use-case';
import { sections } from '@core/record/intake/section-contract';
import { knownMigrations } from '@server/db/migrate';
import { portsAt } from '../cli/ports-at';
import { startSeaweedfs } from '../services/support/seaweedfs';
import { startServer, type ServerProcess } from '../support/server-process';
import { aChart, anOwner, OWNER, signedIn, statusOf } from './support/installation';
import { startMailbox } from './support/mailbox';
import { connectTo, query, startPostgres } from './support/postgres';
import { upload } from './support/write-kinds';

const REQUESTS_PER_MINUTE = 90;

const [postgres, seaweedfs, mailbox] = await Promise.all([
  startPostgres(),
  startSeaweedfs(),
  startMailbox(),
]);
const database = await postgres.aDatabase();
const env = {
  DATABASE_URL: database,
  SECRET_KEY: randomUUID(),
  SMTP_URL: mailbox.url,
  S3_BUCKET_URL: seaweedfs.s3.bucketUrl,
  S3_REGION: seaweedfs.s3.region,
  S3_ACCESS_KEY_ID: seaweedfs.s3.accessKeyId,
  S3_SECRET_ACCESS_KEY: seaweedfs.s3.secretAccessKey,
  REQUESTS_PER_MINUTE: String(REQUESTS_PER_MINUTE),
};

// Each has a data folder of its own, and signs its mail with its name.
let servers: ServerProcess[] = [];
const serverFor = (n: number) => servers[n % 2]!;
const times = <Result>(count: number, act: (n: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, n) => act(n)));

/** The same browser, whose next request lands on the first server or on the second. */
function via(n: number, ports: Ports): Ports {
  const http = createFetchHttpApi(`${serverFor(n).url}/api`);
  const { tokens } = ports;
  return { ...ports, api: createApiClient({ http, tokens, onSessionLost: () => undefined }) };
}

/** Holds a lock until that many connections wait, so that the servers really meet. */
async function meetingAt<Result>(lock: string, count: number, race: () => Promise<Result>) {
  const holder = await connectTo(database);
  await holder.query(`begin; ${lock}`);
  const racing = race();
  const waiting = async () =>
    (await query(database, 'select from pg_locks where not granted')).length;
  await vi.waitUntil(async () => (await waiting()) >= count, { timeout: 120_000 });
  await holder.end();
  return racing;
}

async function aBooker() {
  const owner = await signedIn(serverFor(0).url, OWNER);
  const [{ id: branchId }] = await query(database, 'select id from branches');
  const book = (n: number, patientId: string, startsAt: Date) =>
    via(n, owner).api.call(appointments.createAppointment, {
      body: {
        patientId,
        branchId,
        providerId: owner.session.context.id,
        appointmentDate: startsAt.toISOString().slice(0, 10),
        startTime: `${startsAt.toISOString().slice(11, 13)}:00`,
        endTime: `${startsAt.toISOString().slice(11, 13)}:30`,
      },
    });
  return { owner, book };
}

const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000);

beforeAll(async () => {
  servers = await meetingAt('create schema drizzle', 2, () =>
    times(2, (n) => startServer({ env: { ...env, MAIL_FROM: `server${n}@example.com` } })),
  );
  await anOwner({ url: serverFor(0).url, mailLink: mailbox.mailLink });
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.dispose()));
  mailbox.stop();
  await Promise.all([postgres.dispose(), seaweedfs.stop()]);
});

it('migrates an empty database once when both start together', async () => {
  expect(
    await query(database, 'select hash from drizzle.__drizzle_migrations order by id'),
  ).toEqual(knownMigrations().map(({ hash }) => ({ hash })));
});

it('makes one chart of a request that reaches both servers with one key', async () => {
  const owner = await signedIn(serverFor(0).url, OWNER);
  const send = (n: number) =>
    createFetchHttpApi(`${serverFor(n).url}/api`).send({
      method: 'POST',
      url: '/patients',
      body: { firstName: 'Only', lastName: 'Once', birthDate: '1980-01-02' },
      bearer: owner.tokens.readSession()?.customToken,
      idempotencyKey: 'double-click',
    });
  const [first, second] = await meetingAt('lock table kept_answers', 2, () => times(2, send));
  expect(first?.status).toBe(200);
  expect(second).toEqual(first);
  expect(await query(database, "select from patients where last_name = 'Once'")).toHaveLength(1);
});

it('finds in a cohort what was committed after a search, though it was written before', async () => {
  const owner = await signedIn(serverFor(0).url, OWNER);
  const body = { firstName: 'Late', lastName: 'Commit', birthDate: '1980-01-02' };
  const create = (firstName: string) =>
    owner.api.call(patients.createChart, { body: { ...body, firstName } });
  const search = [[{ kind: 'age', from: 100, to: null }]];
  const totals = () =>
    times(
      2,
      async (n) => (await via(n, owner).api.call(cohorts.findCohort, { body: { search } })).total,
    );
  const { patientId } = await create('Ada');

  const slow = await connectTo(database);
  await slow.query(
    `begin; update patients set birth_date = '1910-01-01' where id = '${patientId}'`,
  );
  // A later transaction ends first, so that a search has seen a higher number than the slow one's.
  await create('Bea');
  expect(await totals()).toEqual([0, 0]);
  await slow.query('commit');
  await slow.end();
  expect(await totals()).toEqual([1, 1]);
});

it('honours a sign-in at the other server, and its end at once', async () => {
  const owner = await signedIn(serverFor(0).url, OWNER);
  const headers = { Authorization: `Bearer ${owner.tokens.readSession()?.customToken}` };
  const statuses = () =>
    times(
      2,
      async (n) => (await fetch(`${serverFor(n).url}/api/auth/session`, { headers })).status,
    );
  expect(await statuses()).toEqual([200, 200]);
  await via(1, owner).api.call(auth.logout, {});
  expect(await statuses()).toEqual([401, 401]);
});

it('serves a file that was uploaded to the other', async () => {
  const owner = await signedIn(serverFor(0).url, OWNER);
  const patientId = await aChart(owner);
  await upload.write(owner, patientId, 1);
  expect(await upload.read(via(1, owner), patientId)).toEqual([upload.whole(1)]);
});

it('allows ten wrong passwords in all, not ten at each', async () => {
  const login = { email: 'guessed@example.com', password: OWNER.password };
  await portsAt(serverFor(0).url).api.call(identity.identitySignUp, { body: login });
  const attempt = (n: number, password: string) =>
    statusOf(
      portsAt(serverFor(n).url).api.call(identity.identitySignIn, { body: { ...login, password } }),
    );
  const statuses = await times(14, (n) => attempt(n, 'Wrong-horse-1'));
  expect(statuses.filter((status) => status === 422)).toHaveLength(10);
  expect(await times(2, (n) => attempt(n, login.password))).toEqual([429, 429]);
});

it("counts a sign-in's requests to both against one limit", async () => {
  const { tokens } = await signedIn(serverFor(0).url, OWNER);
  const headers = { Authorization: `Bearer ${tokens.readSession()?.customToken}` };
  const answers = await times(REQUESTS_PER_MINUTE + 10, (n) =>
    fetch(`${serverFor(n).url}/api/auth/session`, { headers }),
  );
  expect(
    answers.filter(({ ok }) => !ok).map((each) => [each.status, each.headers.has('Retry-After')]),
  ).toEqual(Array.from({ length: 10 }, () => [429, true]));
});

it('gives a slot to one of ten who book it at once', async () => {
  const { owner, book } = await aBooker();
  // One after the other, since a page takes up the key of a request that is still unanswered.
  const charts: string[] = [];
  for (let n = 0; n < 10; n++) charts.push(await aChart(via(n, owner)));
  expect(new Set(charts).size).toBe(10);
  const slot = inHours(100);
  // Each server lets two of one person's changes reach the database at a time.
  const statuses = await meetingAt('lock table appointments in share mode', 4, () =>
    times(10, (n) => statusOf(book(n, charts[n]!, slot))),
  );
  expect(statuses.toSorted((a, b) => Number(a) - Number(b))).toEqual([200, ...Array(9).fill(409)]);
});

it('sends each confirmation and each reminder once, with both servers sending', async () => {
  const { owner, book } = await aBooker();
  const addresses = Array.from({ length: 8 }, (_, n) => `patient${n}@example.com`);
  const allSent = () =>
    expect.poll(() => query(database, 'select from outbox where sent_at is null')).toEqual([]);
  const mailAbout = (subject: string) =>
    mailbox.received.filter((mail) => mail.subject?.startsWith(subject));

  const now = Date.now();
  mailbox.holdUntilTwoSend();
  await times(8, async (n) =>
    book(n, await aChart(owner, addresses[n]), new Date(now + (n + 2) * 3_600_000)),
  );
  await allSent();

  // As if they had been booked last week. Each server looks for reminders as it starts.
  await times(2, (n) => serverFor(n).stop());
  await query(database, 'update appointments set reminded_at = null');
  mailbox.holdUntilTwoSend();
  await meetingAt('lock table appointments in share mode', 2, () =>
    times(2, (n) => serverFor(n).restart()),
  );
  await expect.poll(() => mailAbout('Visit reminder').length).toBeGreaterThanOrEqual(8);
  await allSent();

  for (const sent of ['Visit confirmed', 'Visit reminder'].map(mailAbout)) {
    expect(sent.map(({ to }) => String(to?.[0]?.address)).toSorted()).toEqual(addresses);
    expect(new Set(sent.map(({ from }) => from?.address)).size).toBe(2);
  }
});

it('finishes a request that is under way at SIGTERM, while the other server carries on', async () => {
  const [leaving, owner] = [serverFor(1), await signedIn(serverFor(0).url, OWNER)];
  const patientId = await aChart(owner);
  const { upsert, ofPatient } = sections.nutritionDiets;
  const saving = request(`${leaving.url}/api${upsert.path}?patientId=${patientId}`, {
    method: 'PUT',
    headers: {
      Authorization: `Bearer ${owner.tokens.readSession()?.customToken}`,
      'Content-Type': 'application/json',
      Expect: '100-continue',
    },
  });
  const answered = once(saving, 'response') as Promise<IncomingMessage[]>;
  await once(saving, 'continue');

  const stopped = leaving.stop('SIGTERM');
  await expect.poll(() => statusOf(fetch(`${leaving.url}/api/health`))).toBeInstanceOf(TypeError);
  saving.end(JSON.stringify({ lunch: 'Soup' }));
  expect((await answered)[0]!.resume().statusCode).toBe(200);
  expect((await stopped).code).toBe(0);
  expect(await owner.api.call(ofPatient, { patientId })).toMatchObject({ lunch: 'Soup' });
});
