import type { Registration } from '@core/account/sign-in/contract';
import type { UserType } from '@core/ports/token-storage';
import { only } from '@server/db/database';
import { careLinks } from '@server/db/schema/patients';
import type { Caller, RecordScope } from '@server/http/scope';
import { findStanding } from '@server/modules/account/sessions/contexts';
import { registrar } from '@server/modules/practice/registration/registration';
import { EMBEDDED_ISSUER } from '@server/services/identity/id-token';
import { loginEmail, type DemoLogin } from './demo-accounts';
import type { Stage, Staff } from './stage';

interface Holder {
  issuer: string;
  subject: string;
  email: string;
}

export function withLogin({ subjects, services }: Stage, login: DemoLogin): Holder {
  const subject = subjects.get(login);
  if (!subject) throw new Error(`There is no login for ${login}`);
  return { issuer: EMBEDDED_ISSUER, subject, email: loginEmail(services, login) };
}

/** For someone whom nobody signs in as: hashing a password each would slow the seed for nothing. */
export function withoutLogin(email: string): Holder {
  return { issuer: 'demo', subject: email, email };
}

/** Signs up and verifies, as a person would. Returns the account's id. */
export async function enrol(
  { db }: Stage,
  holder: Holder,
  signUp: Registration & { userType: UserType },
  at: Date,
): Promise<string> {
  const proven = { ...holder, emailVerified: true, authTime: at, method: 'password' } as const;
  const account = await registrar.register(db, proven, signUp, at);
  await registrar.activate(db, account, at);
  return account.id;
}

// The seed acts with no session. What it calls records the account, never the session.
const NO_SESSION = '00000000-0000-0000-0000-000000000000';

export async function callerOf({ db }: Stage, accountId: string): Promise<Caller> {
  const { account, contexts } = await findStanding(db, accountId);
  const context = only(contexts);
  const { email, displayName } = account;
  const person = { accountId, sessionId: NO_SESSION, email, displayName };
  if (context.kind === 'staff')
    return { ...person, context: { ...context, practiceId: context.practice.id } };
  if (context.kind === 'patient') {
    const { kind, id, patientId } = context;
    return { ...person, context: { kind, id, patientId, isDeleted: false } };
  }
  return { ...person, context };
}

export async function asStaff(stage: Stage, accountId: string): Promise<Staff> {
  const caller = await callerOf(stage, accountId);
  if (caller.context.kind !== 'staff') throw new Error(`${caller.email} belongs to no practice`);
  return { caller, practiceId: caller.context.practiceId };
}

export async function enrolPatient(
  stage: Stage,
  holder: Holder,
  patientProfile: NonNullable<Registration['patientProfile']>,
  at: Date,
): Promise<RecordScope> {
  const accountId = await enrol(stage, holder, { userType: 'patient', patientProfile }, at);
  const caller = await callerOf(stage, accountId);
  return { caller, patientId: caller.context.id, practiceId: null, withheld: [] };
}

export async function linkCare(
  { db }: Stage,
  { practiceId }: Staff,
  patientId: string,
  since: Date,
  status: 'active' | 'requested' = 'active',
): Promise<void> {
  await db.insert(careLinks).values({ practiceId, patientId, status, since });
}
