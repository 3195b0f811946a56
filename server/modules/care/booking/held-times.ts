import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import { minutesOf } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { heldTimes } from '@server/db/schema/calendar';
import { branches, memberships, practices } from '@server/db/schema/practices';
import { conflict, Refusal } from '@server/http/refusal';
import { openDiary, type Slot, type Wanted } from '@server/modules/care/calendar/diary';
import { lockBranch, lockProviders } from '@server/modules/care/calendar/locks';
import { readPostsOf } from '@server/modules/care/calendar/patient-changes';
import type { BranchRow } from '@server/modules/care/calendar/read-visits';
import type { Terms } from '@server/modules/care/calendar/visit-types';

type HeldRow = typeof heldTimes.$inferSelect;

export interface Held {
  held: HeldRow;
  branch: BranchRow;
  practiceName: string;
  providerName: string;
}

export function holdIsOver(): Refusal {
  return new Refusal('not-found', 'This time is no longer held, so nothing was booked.');
}

/** Earliest first, and none that has run out. */
export function readHeld(db: Database, where: SQL, now: Date): Promise<Held[]> {
  return db
    .select({
      held: heldTimes,
      branch: branches,
      practiceName: practices.name,
      providerName: accounts.displayName,
    })
    .from(heldTimes)
    .innerJoin(branches, eq(branches.id, heldTimes.branchId))
    .innerJoin(practices, eq(practices.id, heldTimes.practiceId))
    .innerJoin(memberships, eq(memberships.id, heldTimes.providerId))
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(and(where, gt(heldTimes.expiresAt, now)))
    .orderBy(heldTimes.startsAt, heldTimes.id);
}

export async function lockPlacesOf(db: Database, practiceId: string, holds: Held[]): Promise<void> {
  for (const { held } of holds) await lockBranch(db, practiceId, held.branchId);
  await lockProviders(
    db,
    practiceId,
    holds.map(({ held }) => held.providerId),
  );
}

/** Ends a hold for the visit that takes its place. Staff may have booked over it, or added time off. */
export async function redeem(
  reading: { db: Database; now: Date },
  held: HeldRow,
  whose: Pick<Wanted, 'patientId' | 'exceptId'> = {},
): Promise<Slot & Terms> {
  const { date, visitTypeId, bufferMinutes, priceCents, isVideo } = held;
  const ended = await reading.db.delete(heldTimes).where(eq(heldTimes.id, held.id)).returning();
  if (ended.length === 0) throw holdIsOver();
  const [post] = await readPostsOf(reading.db, held);
  const wanted = { ...whose, minutes: minutesOf(held), bufferMinutes };
  // The lead time was met when the time was held.
  const diary = post && (await openDiary(reading, { ...post, leadHours: 0 }, wanted, date, date));
  const slot = diary?.freeAt(date, held.startTime);
  if (!slot)
    throw conflict(
      'This time is no longer free, so nothing was booked. Please choose another, or call the practice.',
    );
  return { ...slot, visitTypeId, bufferMinutes, priceCents, isVideo };
}

/** A hold stops counting when it runs out. This takes away what the visitor typed. */
export async function forgetOldHolds(db: Database, now: Date): Promise<void> {
  await db.delete(heldTimes).where(lte(heldTimes.expiresAt, now));
}
