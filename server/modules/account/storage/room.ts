import { and, eq, isNull, sql, sum } from 'drizzle-orm';
import { gigabytes, LIMITS } from '@core/limits';
import type { StorageLimits } from '@server/config/storage-settings';
import { only, type Database } from '@server/db/database';
import { files } from '@server/db/schema/accounts';
import { Refusal } from '@server/http/refusal';

// A file counts against whoever brought it, so that nobody can use up another's room.

type Charge = Pick<typeof files.$inferSelect, 'size' | 'uploadedBy' | 'practiceId'>;

/** Until the transaction ends, so that two uploads cannot both take the last of the room. */
export async function lockRoom(db: Database, { practiceId, uploadedBy }: Charge): Promise<void> {
  const name = `room ${practiceId ?? uploadedBy}`;
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

export async function assertRoom(
  db: Database,
  limits: StorageLimits,
  { size, uploadedBy, practiceId }: Charge,
): Promise<void> {
  const own = practiceId
    ? eq(files.practiceId, practiceId)
    : and(isNull(files.practiceId), sql`${files.uploadedBy} = ${uploadedBy}`);
  const { used } = only(
    await db
      .select({ used: sum(files.size) })
      .from(files)
      .where(and(own, isNull(files.sweptAt))),
  );
  const limit = practiceId ? limits.practiceBytes : limits.patientBytes;
  if (Number(used) + size <= limit) return;
  throw new Refusal(
    'storage-full',
    `There is no room for this file: ${practiceId ? 'your practice' : 'you'} can store ${gigabytes(limit)}. ` +
      `A deleted file frees its room after ${LIMITS.unusedFileDays} days. Whoever runs this server can raise the limit.`,
  );
}
