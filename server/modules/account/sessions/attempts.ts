import { eq, lte, sql } from 'drizzle-orm';
import { AuthError } from '@core/account/sign-in/auth-error';
import { LIMITS } from '@core/limits';
import { only, type Database } from '@server/db/database';
import { attempts } from '@server/db/schema/operations';

/** Counts one more use of `key`, and says whether it is still within the limit. */
export async function takeAttempt(
  db: Database,
  key: string,
  now: Date,
  most: number = LIMITS.failedAttempts,
): Promise<boolean> {
  await db.delete(attempts).where(lte(attempts.windowEndsAt, now));
  const windowEndsAt = new Date(now.getTime() + LIMITS.failedAttemptMinutes * 60_000);
  const rows = await db
    .insert(attempts)
    .values({ key, count: 1, windowEndsAt })
    .onConflictDoUpdate({ target: attempts.key, set: { count: sql`${attempts.count} + 1` } })
    .returning();
  return only(rows).count <= most;
}

export async function forgetAttempts(db: Database, key: string): Promise<void> {
  await db.delete(attempts).where(eq(attempts.key, key));
}

/** Counted before the check, so that guesses sent all at once cannot outrun the limit. */
export async function limitFailures<Result>(
  db: Database,
  key: string,
  now: Date,
  check: () => Promise<Result>,
): Promise<Result> {
  if (!(await takeAttempt(db, key, now))) throw new AuthError('auth/too-many-requests');
  const result = await check();
  await forgetAttempts(db, key);
  return result;
}
