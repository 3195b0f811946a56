// A search gives exact counts, and so judges every patient. To make that quick, each server process holds
// a roster of the practice, and reads anew only those who have changed.
import { and, count, desc, eq, gte, isNull } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { Roster } from '@core/chart/cohorts/roster/roster';
import { inTurns } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { perDatabase } from '@server/db/per-database';
import { careLinks } from '@server/db/schema/patients';
import { readChanges, type Bookmark } from '@server/modules/practice/panel/changed-patients';
import { PROFILES_AT_ONCE, readPanel, readProfiles } from './read-profiles';

/** The patients of all rosters that the timer keeps ready. */
const MOST_KEPT_READY = 100_000;
/** That leaves room for any other roster. Beyond it, the one that was not asked for the longest is dropped. */
const MOST_PATIENTS = 2 * MOST_KEPT_READY;
/** A smaller practice is read whole so quickly that nobody notices. */
const LARGE = 500;
const IDLE_MS = 60 * 60_000;

interface Held {
  roster: Roster;
  bookmark: Bookmark;
}

/** A practice that is larger than all the room counts as no larger, or it would be read whole for each search. */
function roomFor(patients: number): number {
  return Math.min(Math.max(1, patients), MOST_KEPT_READY);
}

const heldIn = perDatabase(
  () =>
    new LRUCache<string, Held>({
      ttl: IDLE_MS,
      maxSize: MOST_PATIENTS,
      sizeCalculation: ({ roster }) => roomFor(roster.everyone().length),
    }),
);

/** The latest update of each practice that has one under way. */
const updatesIn = perDatabase(() => new Map<string, Promise<unknown>>());

/**
 * Runs one update of a practice at a time, or a slow one could put an older profile over a newer one.
 * Those that wait for one that fails fail with it, so that a stalled database keeps none of them for long.
 */
async function queue<Result>(
  db: Database,
  practiceId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const updates = updatesIn(db);
  const mine = Promise.resolve(updates.get(practiceId)).then(work);
  updates.set(practiceId, mine);
  try {
    return await mine;
  } finally {
    if (updates.get(practiceId) === mine) updates.delete(practiceId);
  }
}

/** If it ends part of the way, the bookmark stays, and so the next one does the same work again. */
async function update(
  db: Database,
  practiceId: string,
  now: Date,
  stopping?: AbortSignal,
): Promise<Roster> {
  const earlier = heldIn(db).get(practiceId);
  const { patientIds, bookmark } = await readChanges(db, practiceId, earlier?.bookmark);
  const [roster, due] =
    earlier && patientIds
      ? [earlier.roster, patientIds]
      : [new Roster(), await readPanel(db, practiceId)];
  for await (const batch of inTurns(due, PROFILES_AT_ONCE)) {
    stopping?.throwIfAborted();
    roster.replace(batch, await readProfiles(db, practiceId, batch, now));
  }
  heldIn(db).set(practiceId, { roster, bookmark });
  return roster;
}

/** The patients whom the practice looks after, with all that was committed before this call. */
export function readRoster(db: Database, practiceId: string, now: Date): Promise<Roster> {
  return queue(db, practiceId, () => update(db, practiceId, now));
}

/** For a timer, so that a search in a large practice has only the last minute's changes to read. */
export async function keepRostersReady(db: Database, stopping: AbortSignal): Promise<void> {
  heldIn(db).purgeStale();
  const practices = await db
    .select({ practiceId: careLinks.practiceId, size: count() })
    .from(careLinks)
    .where(and(eq(careLinks.status, 'active'), isNull(careLinks.archivedAt)))
    .groupBy(careLinks.practiceId)
    .having(gte(count(), LARGE))
    .orderBy(desc(count()), careLinks.practiceId);
  let room = MOST_KEPT_READY;
  for (const { practiceId, size } of practices) {
    if (stopping.aborted || roomFor(size) > room) continue;
    room -= roomFor(size);
    await queue(db, practiceId, () =>
      update(db, practiceId, new Date(), stopping).catch((error: unknown) => {
        if (!stopping.aborted) throw error;
      }),
    );
  }
}
