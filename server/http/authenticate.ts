import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Database } from '../db/database';
import { accounts, sessions } from '../db/schema/accounts';
import { patientAccounts, patients } from '../db/schema/patients';
import { memberships, practices, roles } from '../db/schema/practices';
import { authenticateKey, isApiKey } from './api-key';
import { sessionEnded } from './refusal';
import type { Backend } from './route';
import type { Caller } from './scope';

/** Read afresh on each request, so that a lost right or a revocation takes effect at once. */
async function findCaller(db: Database, sessionId: string, now: Date): Promise<Caller | null> {
  const [row] = await db
    .select({
      accountId: accounts.id,
      email: accounts.email,
      displayName: accounts.displayName,
      isOperator: accounts.isOperator,
      kind: sessions.contextKind,
      id: sessions.contextId,
      practiceId: practices.id,
      rights: roles.rights,
      patientId: patients.id,
      deletedAt: patients.deletedAt,
    })
    .from(sessions)
    .innerJoin(accounts, and(eq(accounts.id, sessions.accountId), isNull(accounts.disabledAt)))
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
    .where(
      and(eq(sessions.id, sessionId), isNull(sessions.revokedAt), gt(sessions.expiresAt, now)),
    );
  if (!row) return null;

  const { accountId, email, displayName, kind, id, practiceId, rights } = row;
  const as = (context: Caller['context']): Caller => ({
    accountId,
    sessionId,
    email,
    displayName,
    context,
  });
  switch (kind) {
    case 'patient':
      return row.patientId ? as({ kind, id, isDeleted: row.deletedAt !== null }) : null;
    case 'staff':
      return practiceId && rights ? as({ kind, id, practiceId, rights }) : null;
    case 'operator':
      return row.isOperator ? as({ kind, id }) : null;
    case 'provider':
      return as({ kind, id });
  }
}

export async function authenticate(
  { db, services }: Backend,
  authorization: string | undefined,
  {
    now,
    allowsExpiredToken,
    allowsApiKey,
  }: { now: Date; allowsExpiredToken: boolean; allowsApiKey: boolean },
): Promise<Caller> {
  const token = /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1];
  if (token && allowsApiKey && isApiKey(token)) return authenticateKey(db, token, now);
  const bearer = token ? await services.bearers.read(token) : null;
  const isUsable = bearer && (allowsExpiredToken || bearer.expiresAt > now);
  const caller = isUsable ? await findCaller(db, bearer.sessionId, now) : null;
  if (!caller) throw sessionEnded();
  return caller;
}
