import { and, eq, isNull, or, type SQL } from 'drizzle-orm';
import type { ProxyStatus } from '@core/people/proxy';
import type { Proxy } from '@core/record/family/family';
import type { Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { findProxies, isOnRecord, type ProxyStanding } from '@server/http/proxies';
import { proxyOf, type RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';

/** A practice sees its own guardians, and the carers. A guardian or carer sees only themselves, since parents may live apart. */
function shownTo(scope: RecordScope): SQL | undefined {
  const { caller, practiceId } = scope;
  if (proxyOf(caller)) return eq(proxies.id, caller.context.id);
  if (!practiceId) return undefined;
  const carers = and(isNull(proxies.practiceId), eq(proxies.status, 'active'));
  return or(
    eq(proxies.practiceId, practiceId),
    isWithheld(scope, 'general-information') ? undefined : carers,
  );
}

function statusOf({ proxy, isOutgrown }: ProxyStanding, now: Date): ProxyStatus {
  if (isOutgrown) return 'ended';
  const hasLapsed = proxy.status === 'invited' && proxy.expiresAt && proxy.expiresAt <= now;
  return hasLapsed ? 'named' : proxy.status;
}

export function toProxy(standing: ProxyStanding, now: Date): Proxy {
  const { id, role, name, relation, grantedBy, isUnconfirmed, since } = standing.proxy;
  const { email, practiceName, term, isPaused } = standing;
  return {
    id,
    role,
    name,
    email,
    relation,
    status: statusOf(standing, now),
    since: since.toISOString(),
    grantedBy,
    isUnconfirmed: isUnconfirmed && ['invited', 'active'].includes(statusOf(standing, now)),
    practiceName,
    endsOn: term?.endsOn ?? null,
    isPaused,
  };
}

export async function readProxies(db: Database, scope: RecordScope, now: Date): Promise<Proxy[]> {
  const where = and(eq(proxies.patientId, scope.patientId), isOnRecord, shownTo(scope));
  return (await findProxies(db, where, now)).map((standing) => toProxy(standing, now));
}
