import { and, eq, gt, lte } from 'drizzle-orm';
import { LIMITS } from '@core/limits';
import type { Database } from '../db/database';
import { keptAnswers } from '../db/schema/operations';

/** False if the key has an answer. While another transaction holds the key, this waits for its end. */
export async function claimKey(db: Database, id: string, now: Date): Promise<boolean> {
  const expiresAt = new Date(now.getTime() + LIMITS.idempotencyHours * 3_600_000);
  const claimed = await db
    .insert(keptAnswers)
    .values({ id, expiresAt })
    .onConflictDoUpdate({
      target: keptAnswers.id,
      set: { sealed: null, expiresAt },
      setWhere: lte(keptAnswers.expiresAt, now),
    })
    .returning({ id: keptAnswers.id });
  return claimed.length > 0;
}

export async function releaseKey(db: Database, id: string): Promise<void> {
  await db.delete(keptAnswers).where(eq(keptAnswers.id, id));
}

export async function keepAnswer(db: Database, id: string, sealed: string): Promise<void> {
  await db.update(keptAnswers).set({ sealed }).where(eq(keptAnswers.id, id));
}

export async function findAnswer(db: Database, id: string, now: Date): Promise<string | null> {
  const [kept] = await db
    .select({ sealed: keptAnswers.sealed })
    .from(keptAnswers)
    .where(and(eq(keptAnswers.id, id), gt(keptAnswers.expiresAt, now)));
  return kept?.sealed ?? null;
}

export async function forgetOldAnswers(db: Database, now: Date): Promise<void> {
  await db.delete(keptAnswers).where(lte(keptAnswers.expiresAt, now));
}
