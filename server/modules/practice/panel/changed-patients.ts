// Which patients have changed since a moment. A moment is PostgreSQL's own snapshot and not a time, so a
// transaction that began before it and commits after it is not missed.
import { lt, sql } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import { changedPatients } from '@server/db/schema/changed-patients';

/** Opaque, and only for `readChanges`. */
export interface Bookmark {
  snapshot: string;
  /** After a crash, a restore or a failover, the same numbers may stand for other transactions. */
  origin: string;
  takenAt: string;
}

export interface Changes {
  /** Null if the notes cannot tell, so that anyone may have changed. */
  patientIds: string[] | null;
  bookmark: Bookmark;
}

// A note bears the time at which its transaction began, so it is kept for much longer than it is relied on.
const [RELIED_ON, KEPT] = [sql`interval '1 hour'`, sql`interval '1 day'`];

const selectChanges = prepared((db, since: Given<Partial<Bookmark>>) => {
  const { transactionId, patientId } = changedPatients;
  // The statistics are reset by a crash that PostgreSQL recovers from without a new start.
  const origin = sql`concat_ws(' ', pg_postmaster_start_time(), (select stats_reset from pg_stat_bgwriter),
    'changed_patients'::regclass::oid)`;
  const snapshot = sql`${since.snapshot}::pg_snapshot`;
  const changed = sql`case when ${origin} = ${since.origin} and ${since.takenAt}::timestamptz > now() - ${RELIED_ON}
    then to_json(array(
      select ${patientId} from ${changedPatients}
      where ${transactionId} >= pg_snapshot_xmax(${snapshot}) and ${transactionId} < pg_snapshot_xmax(pg_current_snapshot())
      union select ${patientId} from ${changedPatients} where ${transactionId} = any(array(select pg_snapshot_xip(${snapshot}))))) end`;
  return unmapped<Changes>(
    db,
    sql`select ${since.snapshot ? changed : null} as "patientIds",
      json_build_object('snapshot', pg_current_snapshot()::text, 'origin', ${origin}, 'takenAt', now()) as bookmark`,
  );
});

/** Whatever is read after this call is at least as new as its bookmark. */
export async function readChanges(db: Database, since?: Bookmark): Promise<Changes> {
  return only((await selectChanges(db, since ?? {})).rows);
}

export async function forgetOldChanges(db: Database): Promise<void> {
  await db.delete(changedPatients).where(lt(changedPatients.at, sql`now() - ${KEPT}`));
}
