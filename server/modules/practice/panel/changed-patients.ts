// Which of a practice's patients have changed since a moment. A moment is PostgreSQL's own snapshot and not a time, so a
// transaction that began before it and commits after it is not missed.
import { lt, sql, type SQL } from 'drizzle-orm';
import { only, type Database } from '@server/db/database';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import { changedPatients } from '@server/db/schema/changed-patients';
import { careLinks } from '@server/db/schema/patients';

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

// The statistics are reset by a crash that PostgreSQL recovers from without a new start.
const ORIGIN = sql`concat_ws(' ', pg_postmaster_start_time(), (select stats_reset from pg_stat_bgwriter),
  'changed_patients'::regclass::oid)`;

type Asked = Given<Partial<Bookmark> & { practiceId: string }>;

function changedSince({ practiceId, origin, takenAt, snapshot }: Asked): SQL {
  const { transactionId, patientId, mayHaveLeft } = changedPatients;
  // `offset 0` has each note look its link up, where the planner might read all of the practice's.
  const isLinked = sql`exists (select from ${careLinks}
    where ${careLinks.practiceId} = ${practiceId} and ${careLinks.patientId} = ${patientId} offset 0)`;
  const notedBy = (transactions: SQL): SQL =>
    sql`select ${patientId} from ${changedPatients} where ${transactions} and (${mayHaveLeft} or ${isLinked})`;
  // The upper end leaves out notes that a dump has brought from another database.
  const later = sql`${transactionId} >= pg_snapshot_xmax(${snapshot}::pg_snapshot)
    and ${transactionId} < pg_snapshot_xmax(pg_current_snapshot())`;
  const thenRunning = sql`${transactionId} = any(array(select pg_snapshot_xip(${snapshot}::pg_snapshot)))`;
  return sql`case when ${ORIGIN} = ${origin} and ${takenAt}::timestamptz > now() - ${RELIED_ON}
    then to_json(array(${notedBy(later)} union ${notedBy(thenRunning)})) end`;
}

const selectChanges = prepared((db, asked: Asked) =>
  unmapped<Changes>(
    db,
    sql`select ${asked.snapshot ? changedSince(asked) : sql`null`} as "patientIds",
      json_build_object('snapshot', pg_current_snapshot()::text, 'origin', ${ORIGIN}, 'takenAt', now()) as bookmark`,
  ),
);

/** It may name a few of other practices too. Whatever is read after this call is at least as new as its bookmark. */
export async function readChanges(
  db: Database,
  practiceId: string,
  since?: Bookmark,
): Promise<Changes> {
  return only((await selectChanges(db, { practiceId, ...since })).rows);
}

export async function forgetOldChanges(db: Database): Promise<void> {
  await db.delete(changedPatients).where(lt(changedPatients.at, sql`now() - ${KEPT}`));
}
