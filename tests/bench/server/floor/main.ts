// The floor: each route's own SQL and its audit insert, with no framework, sign-in, rights or validation.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { audit } from './audit';
import { changes } from './changes';
import { chart, search } from './patients';
import { ingest, labs, saveSection, steps } from './record';
import { replay, type Recordings } from './replay';
import type { Handler } from './statements';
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

const [recordings] = (await once(process, 'message')) as [Recordings];

function readBody(request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => resolve(JSON.parse(Buffer.concat(chunks).toString())));
  });
}

async function answer(request: IncomingMessage) {
  const [path = '', search] = request.url!.split('?');
  const query = new URLSearchParams(search);
  const patientId = query.get('patientId') ?? /[\da-f-]{36}/.exec(path)?.[0] ?? null;
  const body = request.method === 'GET' ? null : await readBody(request);
  const address = request.socket.remoteAddress;
  const recording = recordings.get(request.url!);
  if (recording) {
    const { action, isAudited } = recording;
    if (isAudited) await audit({ action, kind: 'read', part: null, patientId, address });
    return replay(recording);
  }
  const [, action, kind, part, handle] = HANDLERS.find(([start]) => path.startsWith(start))!;
  await audit({ action, kind, part, patientId, address });
  return handle({ patientId: patientId!, query, body });
}

const server = createServer((request, response) => {
  answer(request).then(
    (output) => response.setHeader('Content-Type', 'application/json').end(JSON.stringify(output)),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
});
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
