import type { Access, PublicAccess } from '@core/contract/access';
import type { Endpoint } from '@core/contract/endpoint';
import { actorOf, isRoutine, writeAudit } from './audit';
import { authenticate } from './authenticate';
import { authorise } from './authorise';
import { readBody, readQuery, readSearch } from './read-input';
import { notFound, Refusal } from './refusal';
import type { Backend, Call, Route } from './route';
import type { ScopeFor } from './scope';
import { findTarget, isId } from './target';

export interface Incoming {
  request: Request;
  params: Record<string, string>;
  query: Record<string, string>;
  address: string | null;
}

/** Resolves who is calling, checks the access rule, and records the verdict either way. */
async function admit(
  backend: Backend,
  endpoint: Endpoint,
  access: Exclude<Access, PublicAccess>,
  incoming: Incoming,
  now: Date,
): Promise<ScopeFor<typeof access>> {
  const { db } = backend;
  const caller = await authenticate(backend, endpoint, incoming, now);
  const target = await findTarget(db, access, caller, incoming);
  const audit = (outcome: 'allowed' | 'denied', patientId: string | null): Promise<void> =>
    writeAudit(db, {
      at: now,
      action: endpoint.name,
      outcome,
      ...actorOf(caller),
      patientId: isId(patientId) ? patientId : null,
      part: target.part,
      address: incoming.address,
    });

  const scope = await authorise(db, access, caller, target).catch(async (error: unknown) => {
    if (error instanceof Refusal) await audit('denied', target.patientId);
    throw error;
  });
  // Written before the handler runs: if the entry cannot be stored, nothing is read or changed.
  if (!isRoutine(endpoint)) await audit('allowed', 'patientId' in scope ? scope.patientId : null);
  return scope;
}

/** Answers that were read from one record must never be saved into another. */
function assertSamePatient(scope: Call['scope'], body: unknown, incoming: Incoming): void {
  if (!scope || !('patientId' in scope) || typeof body !== 'object' || body === null) return;
  const named = 'patientId' in body ? body.patientId : null;
  if (named && named !== scope.patientId && named !== incoming.query.patientId) throw notFound();
}

/** The one way in: every request passes here before its handler sees it. */
export async function passGate(
  backend: Backend,
  { endpoint, handle }: Route,
  incoming: Incoming,
): Promise<unknown> {
  const { params, address } = incoming;
  const { access } = endpoint;
  const now = new Date();
  const scope =
    access.kind === 'public' ? null : await admit(backend, endpoint, access, incoming, now);

  if (Object.entries(params).some(([name, value]) => name !== 'section' && !isId(value)))
    throw notFound();
  const query = endpoint.fhir
    ? readSearch(endpoint, incoming.request)
    : readQuery(endpoint, incoming.query);
  const body = await readBody(endpoint, incoming.request);
  assertSamePatient(scope, body, incoming);
  const { signatureHeader } = endpoint;
  const signature = signatureHeader && incoming.request.headers.get(signatureHeader);
  const userAgent = incoming.request.headers.get('User-Agent');
  return handle({ ...backend, scope, params, query, body, now, address, userAgent, signature });
}
