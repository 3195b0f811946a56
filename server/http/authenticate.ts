import { and, eq, isNull } from 'drizzle-orm';
import { BACKGROUND_HEADER } from '@core/contract/background';
import type { Endpoint } from '@core/contract/endpoint';
import { isAmong } from '../db/conditions';
import type { Database } from '../db/database';
import { gathered } from '../db/gathered';
import { prepared, type Given } from '../db/prepared';
import { accounts, secondFactors, sessions } from '../db/schema/accounts';
import { proxies } from '../db/schema/family';
import { patientAccounts, patients } from '../db/schema/patients';
import { memberships, practices, roles } from '../db/schema/practices';
import { authenticateKey, isApiKey } from './api-key';
import { whyEnded } from './ended-session';
import { isLive, markActive } from './live-session';
import { findActingProxies } from './proxies';
import { sessionEnded } from './refusal';
import type { Backend } from './route';
import type { Caller } from './scope';

// Most requests then write nothing to their session.
const MARK_ACTIVE_EVERY_MS = 60_000;

interface Found {
  caller: Caller;
  lastActiveAt: Date;
}

const selectSessions = prepared((db, { ids, now }: Given<{ ids: string[]; now: Date }>) =>
  db
    .select({
      sessionId: sessions.id,
      accountId: accounts.id,
      email: accounts.email,
      displayName: accounts.displayName,
      isOperator: accounts.isOperator,
      kind: sessions.contextKind,
      id: sessions.contextId,
      lastActiveAt: sessions.lastActiveAt,
      factorSince: secondFactors.createdAt,
      requiresSecondFactor: practices.requiresSecondFactor,
      practiceId: practices.id,
      rights: roles.rights,
      patientId: patients.id,
      deletedAt: patients.deletedAt,
    })
    .from(sessions)
    .innerJoin(accounts, and(eq(accounts.id, sessions.accountId), isNull(accounts.disabledAt)))
    .leftJoin(secondFactors, eq(secondFactors.accountId, accounts.id))
    .leftJoin(
      memberships,
      and(eq(memberships.id, sessions.contextId), eq(memberships.status, 'active')),
    )
    .leftJoin(
      practices,
      and(eq(practices.id, memberships.practiceId), isNull(practices.disabledAt)),
    )
    .leftJoin(roles, eq(roles.id, memberships.roleId))
    .leftJoin(
      patientAccounts,
      and(
        eq(patientAccounts.accountId, accounts.id),
        eq(patientAccounts.patientId, sessions.contextId),
      ),
    )
    .leftJoin(patients, eq(patients.id, patientAccounts.patientId))
    .where(and(isAmong(sessions.id, ids), isLive(now))),
);

const findTogether = gathered((db, ids: string[]) => selectSessions(db, { ids, now: new Date() }));

async function findProxyContext(
  db: Database,
  accountId: string,
  id: string,
): Promise<Caller['context'] | null> {
  const thisOne = and(eq(proxies.id, id), eq(proxies.accountId, accountId));
  const [found] = await findActingProxies(db, thisOne, new Date());
  if (!found) return null;
  const { patientId, role, relation, practiceId } = found.proxy;
  return {
    kind: 'patient',
    id,
    patientId,
    isDeleted: false,
    proxy: { role, relation, practiceId },
  };
}

/** Read afresh on each request, so that a lost right or a revocation takes effect at once. */
export async function findCaller(db: Database, sessionId: string): Promise<Found | null> {
  const row = (await findTogether(db, sessionId)).find((each) => each.sessionId === sessionId);
  if (!row) return null;

  const { accountId, email, displayName, kind, id, practiceId, rights } = row;
  const owesSecondFactor = row.requiresSecondFactor === true && row.factorSince === null;
  const as = (context: Caller['context']): Found => ({
    caller: { accountId, sessionId, email, displayName, owesSecondFactor, context },
    lastActiveAt: row.lastActiveAt,
  });
  switch (kind) {
    case 'patient': {
      if (row.patientId) return as({ kind, id, patientId: id, isDeleted: row.deletedAt !== null });
      const context = await findProxyContext(db, accountId, id);
      return context && as(context);
    }
    case 'staff':
      return practiceId && rights ? as({ kind, id, practiceId, rights }) : null;
    case 'operator':
      return row.isOperator ? as({ kind, id }) : null;
    case 'provider':
      return as({ kind, id });
  }
}

/** A renewal is the client's own doing, like whatever else it marks as background. */
function isActivity({ access }: Endpoint, request: Request): boolean {
  const isUpkeep = access.kind === 'session' && (access.allowsExpiredToken ?? access.isUpkeep);
  return !isUpkeep && !request.headers.has(BACKGROUND_HEADER);
}

export async function authenticate(
  { db, services }: Backend,
  endpoint: Endpoint,
  { request, address }: { request: Request; address: string | null },
  now: Date,
): Promise<Caller> {
  const { access, fhir, method } = endpoint;
  const token = /^Bearer (\S+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1];
  if (token && fhir && method === 'GET' && isApiKey(token)) return authenticateKey(db, token, now);

  const bearer = token ? await services.bearers.read(token) : null;
  const allowsExpiredToken = access.kind === 'session' && access.allowsExpiredToken;
  const isUsable = bearer && (allowsExpiredToken || bearer.expiresAt > now);
  const found = isUsable ? await findCaller(db, bearer.sessionId) : null;
  if (!found) throw sessionEnded(isUsable ? await whyEnded(db, bearer.sessionId) : undefined);

  const { caller, lastActiveAt } = found;
  const isDue = now.getTime() - lastActiveAt.getTime() >= MARK_ACTIVE_EVERY_MS;
  if (isDue && isActivity(endpoint, request))
    await markActive(db, caller.sessionId, { now, address });
  return caller;
}
