import { and, eq, isNull, ne, type SQL } from 'drizzle-orm';
import type { Grant } from '@core/account/sessions/contract';
import { actingFor, type Context, type Session } from '@core/account/sessions/session';
import { AuthError } from '@core/account/sign-in/auth-error';
import { PROXY_ROLES } from '@core/people/proxy';
import type { UserType } from '@core/ports/token-storage';
import { only, type Database } from '@server/db/database';
import { accounts, sessions } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { writeAudit } from '@server/http/audit';
import { conflict } from '@server/http/refusal';
import type { Call } from '@server/http/route';
import type { Caller } from '@server/http/scope';
import { BEARER_SECONDS } from '@server/services/bearer-tokens';
import { findStanding, pickContext, type Account, type Standing } from './contexts';
import { pictureUrl } from './pictures';

const HOUR_MS = 60 * 60 * 1000;
const LIFETIME_MS = { remembered: 30 * 24 * HOUR_MS, once: 12 * HOUR_MS };

const USER_AGENT_CHARACTERS = 300;

type Occasion = Pick<Call, 'db' | 'services' | 'now' | 'address' | 'userAgent'>;

const ROLE_NAMES = {
  ...PROXY_ROLES,
  patient: 'Patient',
  operator: 'Operator',
  provider: 'Provider',
};

function toSession(
  { account, profile, contexts, hasSecondFactor, guarded }: Standing,
  sessionId: string,
  context: Context,
): Session {
  const isClinical = context.kind === 'staff' || context.kind === 'provider';
  // Staff who are not clinicians have no NPI, and no license to be asked for.
  const owesDetails =
    isClinical && !profile?.onboardedAt && (context.kind === 'provider' || Boolean(profile?.npi));
  return {
    sessionId,
    user: {
      uid: account.id,
      email: account.email,
      displayName: account.displayName,
      photoURL: pictureUrl(profile?.pictureId ?? null),
    },
    claims: {
      role:
        context.kind === 'staff'
          ? context.role
          : ROLE_NAMES[actingFor(context)?.role ?? context.kind],
      tenantId: context.kind === 'staff' ? context.practice.id : undefined,
      onboardingComplete: !owesDetails,
    },
    context,
    otherContexts: contexts.filter(({ id, kind }) => id !== context.id && kind !== 'provider'),
    owesSecondFactor: !hasSecondFactor && guarded.some(({ id }) => id === context.id),
  };
}

export async function describeSession(db: Database, caller: Caller): Promise<Session> {
  const standing = await findStanding(db, caller.accountId);
  // A provider who was taken into a practice keeps this session until they switch to it.
  const context = standing.contexts.find(({ id }) => id === caller.context.id) ?? {
    kind: 'provider',
    id: caller.accountId,
  };
  return toSession(standing, caller.sessionId, context);
}

export async function toGrant({ db, services, now }: Occasion, session: Session): Promise<Grant> {
  const { sessionId, user, claims } = session;
  const { subject } = only(await db.select().from(accounts).where(eq(accounts.id, user.uid)));
  return {
    success: true,
    requiresOnboarding: !claims.onboardingComplete,
    onboardingStep: claims.onboardingComplete ? null : 'professional-details',
    user: { ...user, profile: claims },
    customToken: await services.bearers.sign({ sessionId, accountId: user.uid, subject }, now),
    sessionId,
    expiresIn: BEARER_SECONDS,
    session,
  };
}

export async function openSession(
  occasion: Occasion,
  standing: Standing,
  context: Context,
  { signedInAt, expiresAt }: { signedInAt: Date; expiresAt: Date },
): Promise<Grant> {
  const { db, now, address, userAgent } = occasion;
  const accountId = standing.account.id;
  const values = {
    accountId,
    contextKind: context.kind,
    contextId: context.id,
    createdAt: now,
    signedInAt,
    lastActiveAt: now,
    address,
    userAgent: userAgent?.slice(0, USER_AGENT_CHARACTERS),
    expiresAt,
  };
  const { id: sessionId } = only(await db.insert(sessions).values(values).returning());
  await writeAudit(db, {
    at: now,
    action: 'signIn',
    kind: 'sign-in',
    outcome: 'allowed',
    accountId,
    sessionId,
    practiceId: context.kind === 'staff' ? context.practice.id : null,
    patientId: context.kind === 'patient' ? context.patientId : null,
    actedAs: context.kind === 'patient' ? context.proxy?.role : null,
    address,
  });
  return toGrant(occasion, toSession(standing, sessionId, context));
}

/** The caller has checked the account's second factor, if it has one. */
export async function signInAs(
  occasion: Occasion,
  accountId: string,
  { userType, rememberMe }: { userType: UserType; rememberMe?: boolean },
): Promise<Grant> {
  const standing = await findStanding(occasion.db, accountId);
  const context = pickContext(standing.contexts, userType);
  if (standing.account.disabledAt) throw new AuthError('auth/user-disabled');
  if (!context) {
    const why = (await occasion.db.$count(proxies, eq(proxies.accountId, accountId)))
      ? 'This login no longer has access to anyone’s record.'
      : 'The practice has detached this login from its chart.';
    throw conflict(
      `${why} You can register, or follow a new invitation, with the same email and password.`,
    );
  }
  const lifetime = LIFETIME_MS[rememberMe ? 'remembered' : 'once'];
  const expiresAt = new Date(occasion.now.getTime() + lifetime);
  return openSession(occasion, standing, context, { signedInAt: occasion.now, expiresAt });
}

/** Held while a session is opened, so that a revocation comes wholly before it or ends it too. */
export async function lockAccount(db: Database, accountId: string): Promise<Account> {
  return only(
    await db.select().from(accounts).where(eq(accounts.id, accountId)).for('no key update'),
  );
}

/** Whichever sessions end, no earlier ID token can open another. */
function revoke(outer: Database, accountId: string, now: Date, which?: SQL): Promise<void> {
  return outer.transaction(async (db) => {
    await db.update(accounts).set({ lastRevokedAt: now }).where(eq(accounts.id, accountId));
    await db
      .update(sessions)
      .set({ revokedAt: now })
      .where(and(eq(sessions.accountId, accountId), isNull(sessions.revokedAt), which));
  });
}

/** Ends one session, or all of them. */
export function revokeSessions(
  db: Database,
  accountId: string,
  now: Date,
  sessionId?: string,
): Promise<void> {
  return revoke(db, accountId, now, sessionId ? eq(sessions.id, sessionId) : undefined);
}

export function revokeOtherSessions(
  db: Database,
  accountId: string,
  now: Date,
  keptId: string,
): Promise<void> {
  return revoke(db, accountId, now, ne(sessions.id, keptId));
}
