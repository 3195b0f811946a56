// The floor: each route's own SQL and its audit insert, with no framework, sign-in, rights or validation.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { changes } from './changes';
import { chart, search } from './patients';
import { ingest, labs, saveSection, steps } from './record';
import { caller, pool, statement, type Handler } from './statements';
import { week } from './week';

const HANDLERS: [path: string, action: string, kind: string, part: string | null, Handler][] = [
  ['/api/patients/query/', 'queryPatients', 'read', null, search],
  ['/api/patients/detail/', 'getPatientDetail', 'read', null, chart],
  ['/api/patient/changes', 'getChanges', 'read', null, changes],
  ['/api/patient/biomarkers/', 'getPatientBiomarkers', 'read', 'labs', labs],
  [
    '/api/activity/metric-values/query/',
    'aggregatePatientMetricValues',
    'read',
    'wearables',
    steps,
  ],
  ['/api/activity/metric-values/bulk', 'createMetricValues', 'write', 'wearables', ingest],
  ['/api/providers/appointments', 'listAppointments', 'read', null, week],
  ['/api/patients/social-history', 'upsertSocialHistory', 'write', 'social-history', saveSection],
];

const audit = statement(
  `insert into audit_entries (at, action, kind, outcome, account_id, session_id, practice_id, patient_id, part, address, request_id)
   values (now(), $1, $2, 'allowed', $3, $4, $5, $6, $7, $8, $9)`,
);
const sessionId = randomUUID();

function readBody(request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => resolve(JSON.parse(Buffer.concat(chunks).toString())));
  });
}

async function answer(request: IncomingMessage) {
  const [path = '', search] = request.url!.split('?');
  const [, action, kind, part, handle] = HANDLERS.find(([start]) => path.startsWith(start))!;
  const query = new URLSearchParams(search);
  const patientId = query.get('patientId') ?? /[\da-f-]{36}$/.exec(path)?.[0] ?? null;
  const body = request.method === 'GET' ? null : await readBody(request);
  const { accountId, practiceId } = caller;
  const address = request.socket.remoteAddress;
  await audit(pool, [
    action,
    kind,
    accountId,
    sessionId,
    practiceId,
    patientId,
    part,
    address,
    randomUUID(),
  ]);
  return JSON.stringify(await handle({ patientId: patientId!, query, body }));
}

const server = createServer((request, response) => {
  answer(request).then(
    (json) => response.setHeader('Content-Type', 'application/json').end(json),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
});
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
