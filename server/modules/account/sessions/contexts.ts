import { and, eq, isNull } from 'drizzle-orm';
import type { Context, StaffContext } from '@core/account/sessions/session';
import { fullName } from '@core/people/name';
import type { UserType } from '@core/ports/token-storage';
import type { Database } from '@server/db/database';
import { accounts, providerProfiles, secondFactors } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { patientAccounts, patients } from '@server/db/schema/patients';
import { memberships, practices, roles } from '@server/db/schema/practices';
import { findActingProxies } from '@server/http/proxies';

export type Account = typeof accounts.$inferSelect;

export interface Standing {
  account: Account;
  profile: typeof providerProfiles.$inferSelect | null;
  contexts: Context[];
  hasSecondFactor: boolean;
  /** The contexts whose practice requires a second factor. */
  guarded: StaffContext[];
}

async function findPosts(
  db: Database,
  accountId: string,
): Promise<{ context: StaffContext; isGuarded: boolean }[]> {
  const rows = await db
    .select({
      id: memberships.id,
      practice: { id: practices.id, practiceId: practices.code, name: practices.name },
      role: roles.name,
      rights: roles.rights,
      isGuarded: practices.requiresSecondFactor,
    })
    .from(memberships)
    .innerJoin(
      practices,
      and(eq(practices.id, memberships.practiceId), isNull(practices.disabledAt)),
    )
    .innerJoin(roles, eq(roles.id, memberships.roleId))
    .where(and(eq(memberships.accountId, accountId), eq(memberships.status, 'active')))
    .orderBy(memberships.createdAt);
  return rows.map(({ isGuarded, ...row }) => ({ context: { kind: 'staff', ...row }, isGuarded }));
}

async function patientContexts(db: Database, accountId: string): Promise<Context[]> {
  const rows = await db
    .select({ id: patients.id, deletedAt: patients.deletedAt })
    .from(patientAccounts)
    .innerJoin(patients, eq(patients.id, patientAccounts.patientId))
    .where(eq(patientAccounts.accountId, accountId));
  return rows.map(({ id, deletedAt }) => ({
    kind: 'patient',
    id,
    patientId: id,
    deletedAt: deletedAt?.toISOString() ?? null,
  }));
}

async function proxyContexts(db: Database, accountId: string): Promise<Context[]> {
  const acting = await findActingProxies(db, eq(proxies.accountId, accountId), new Date());
  return acting.map(({ proxy: { id, role, relation }, patient, practiceName, term }) => ({
    kind: 'patient',
    id,
    patientId: patient.id,
    deletedAt: null,
    proxy: {
      role,
      relation,
      patientName: fullName(patient),
      birthDate: patient.birthDate,
      practiceName,
      endsOn: term?.endsOn ?? null,
    },
  }));
}

/** An account and every capacity in which it can act. */
export async function findStanding(db: Database, accountId: string): Promise<Standing> {
  const [row] = await db
    .select()
    .from(accounts)
    .leftJoin(providerProfiles, eq(providerProfiles.accountId, accounts.id))
    .leftJoin(secondFactors, eq(secondFactors.accountId, accounts.id))
    .where(eq(accounts.id, accountId));
  if (!row) throw new Error('The account is gone');
  const { accounts: account, provider_profiles: profile } = row;

  const posts = await findPosts(db, accountId);
  const atWork: Context[] = posts.map(({ context }) => context);
  if (account.isOperator) atWork.push({ kind: 'operator', id: accountId });
  if (profile && atWork.length === 0) atWork.push({ kind: 'provider', id: accountId });
  return {
    account,
    profile,
    contexts: [
      ...atWork,
      ...(await patientContexts(db, accountId)),
      ...(await proxyContexts(db, accountId)),
    ],
    hasSecondFactor: row.second_factors !== null,
    guarded: posts.filter(({ isGuarded }) => isGuarded).map(({ context }) => context),
  };
}

/** An account that has only the other kind of context gets that one. */
export function pickContext(contexts: Context[], userType: UserType): Context | undefined {
  return (
    contexts.find(({ kind }) => (kind === 'patient') === (userType === 'patient')) ?? contexts[0]
  );
}
