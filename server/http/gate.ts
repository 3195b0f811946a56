import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AuditOutcome } from '@core/chart/audit/codes';
import type { Access, PublicAccess } from '@core/contract/access';
import type { Endpoint } from '@core/contract/endpoint';
import { changesSomething } from '@core/contract/idempotency';
import type { Spool } from '../services/files/upload';
import { actorOf, isRoutine, kindOf, refineAudit, writeGateAudit, type Audited } from './audit';
import { authenticate } from './authenticate';
import { authorise } from './authorise';
import { handleOnce } from './idempotency';
import { readBody, readQuery, readSearch, readUpload } from './read-input';
import { isDenial, notFound, Refusal, toErrorBody } from './refusal';
import type { Backend, Call, Route } from './route';
import { takeTurns } from './take-turns';
import { findTarget, isId } from './target';
import { isWithheld } from './visible-to';

export interface Incoming {
  id: string;
  request: Request;
  /** The same request as Node has it. Absent when a test calls the app without a socket. */
  message?: IncomingMessage;
  params: Record<string, string>;
  query: Record<string, string>;
  address: string | null;
}

type Admission = Pick<Call, 'scope' | 'entry'>;

/** Resolves who is calling, checks the access rule, and records the verdict either way. */
async function admit(
  backend: Backend,
  { endpoint, rowIds }: Route,
  access: Exclude<Access, PublicAccess>,
  incoming: Incoming,
  now: Date,
): Promise<Admission> {
  const { db, services } = backend;
  const caller = await authenticate(backend, endpoint, incoming, now);
  await services.limitRequests(caller.sessionId, now);
  const target = await findTarget(db, access, caller, incoming, rowIds);
  const audit = async (
    outcome: AuditOutcome,
    patientId: string | null,
  ): Promise<Audited['entry']> => {
    const entry = {
      at: now,
      action: endpoint.name,
      kind: kindOf(endpoint),
      outcome,
      ...actorOf(caller, access.kind !== 'session'),
      patientId: isId(patientId) ? patientId : null,
      part: target.part,
      address: incoming.address,
      requestId: incoming.id,
    };
    return { ...entry, id: await writeGateAudit(db, entry) };
  };

  const scope = await authorise(db, access, caller, target).catch(async (error: unknown) => {
    if (error instanceof Refusal) await audit('denied', target.patientId);
    throw error;
  });
  if (isRoutine(endpoint)) return { scope };
  const isHidden = 'withheld' in scope && target.part && isWithheld(scope, target.part);
  // Written before the handler runs: if the entry cannot be stored, nothing is read or changed.
  const patientId = 'patientId' in scope ? scope.patientId : null;
  return { scope, entry: await audit(isHidden ? 'withheld' : 'allowed', patientId) };
}

/** With no sign-in to count by, the address is counted. Health checks must always be answered. */
async function admitAnyone(
  { services }: Backend,
  { method }: Endpoint,
  { address }: Incoming,
  now: Date,
): Promise<Admission> {
  if (address && method !== 'GET') await services.limitRequests(address, now);
  return { scope: null };
}

/** Answers that were read from one record must never be saved into another. */
function assertSamePatient(scope: Call['scope'], body: unknown, incoming: Incoming): void {
  if (!scope || !('patientId' in scope) || typeof body !== 'object' || body === null) return;
  const named = 'patientId' in body ? body.patientId : null;
  if (named && named !== scope.patientId && named !== incoming.query.patientId) throw notFound();
}

async function readInput(
  endpoint: Endpoint,
  scope: Call['scope'],
  incoming: Incoming,
  spool: Spool,
): Promise<Pick<Call, 'params' | 'query' | 'body' | 'signature' | 'upload'>> {
  const { params, request } = incoming;
  if (Object.entries(params).some(([name, value]) => name !== 'section' && !isId(value)))
    throw notFound();
  const query = endpoint.fhir ? readSearch(endpoint, request) : readQuery(endpoint, incoming.query);
  const upload = await readUpload(endpoint, incoming, spool);
  const body = upload ?? (await readBody(endpoint, request));
  assertSamePatient(scope, body, incoming);
  const { signatureHeader } = endpoint;
  return {
    params,
    query,
    body,
    upload,
    signature: signatureHeader && request.headers.get(signatureHeader),
  };
}

/** The one way in: every request passes here before its handler sees it. */
export async function passGate(
  backend: Backend,
  route: Route,
  incoming: Incoming,
): Promise<unknown> {
  const { endpoint } = route;
  const { access } = endpoint;
  const now = new Date();
  const admission = await (access.kind === 'public'
    ? admitAnyone(backend, endpoint, incoming, now)
    : admit(backend, route, access, incoming, now));
  try {
    const input = await readInput(endpoint, admission.scope, incoming, backend.services.spool);
    const from = {
      address: incoming.address,
      userAgent: incoming.request.headers.get('User-Agent'),
    };
    const call = { ...backend, ...admission, ...input, ...from, now };
    const handle = (): Promise<unknown> => handleOnce(route, call, incoming.request);
    const { scope, upload } = call;
    // An upload spends its time at the file store, where it holds no connection.
    if (upload) return await handle().finally(() => upload.discard());
    if (!scope || !changesSomething(endpoint)) return await handle();
    return await takeTurns(
      ('patientId' in scope && scope.patientId) || scope.caller.accountId,
      handle,
    );
  } catch (error) {
    const { errorCode, statusCode } = toErrorBody(error);
    const outcome = isDenial(error) ? 'denied' : 'failed';
    const noted = refineAudit({ ...backend, ...admission }, [{ outcome, detail: errorCode }]).catch(
      (lost: unknown) => backend.services.log.warn({ error: lost }, 'A failure was not audited'),
    );
    // If the database is silent, the caller has waited for it once already.
    await (statusCode === 503 ? Promise.race([noted, sleep(1000)]) : noted);
    throw error;
  }
}
