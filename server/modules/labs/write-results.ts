import { eq } from 'drizzle-orm';
import type { LabResult } from '@core/contract/labs';
import { NOTHING_WRITTEN, resultForm, withUnitApart, type WrittenResult } from '@core/labs/result';
import { only, type Database } from '../../db/database';
import { labResults } from '../../db/schema/labs';
import { validate } from '../../http/read-input';
import { conflict } from '../../http/refusal';
import type { RecordScope } from '../../http/scope';
import { tellOfResults } from '../notifications/record-notices';
import { assertCurrent, changeRecord } from '../record/change-record';
import { readResult } from './read-results';
import { toColumns } from './result-row';

type Sent = Partial<WrittenResult> & { outOfRange?: boolean | null; version?: number };

/** `outOfRange: true` is the sender's word for the lab's flag, unless it only repeats what we derived. */
function toWritten(sent: Sent, before: LabResult | null): WrittenResult {
  const written = withUnitApart(validate(resultForm, { ...NOTHING_WRITTEN, ...before, ...sent }));
  const isNewlyFlagged =
    sent.outOfRange === true && !before?.outOfRange && written.labFlag === null;
  return isNewlyFlagged ? { ...written, labFlag: 'abnormal' } : written;
}

async function readOwnResult(db: Database, scope: RecordScope, id: string): Promise<LabResult> {
  const result = await readResult(db, scope, id);
  if (!result.isOwn)
    throw conflict(
      `Only ${result.author.practiceName ?? 'the patient'}, who entered this result, can change it.`,
    );
  return result;
}

export function addResult(
  outer: Database,
  scope: RecordScope,
  sent: Sent,
  now: Date,
): Promise<LabResult> {
  const values = { ...toColumns(scope, toWritten(sent, null), now), createdAt: now };
  return changeRecord(outer, scope, async (db) => {
    const { id } = only(await db.insert(labResults).values(values).returning());
    await tellOfResults(db, scope, now);
    return readResult(db, scope, id);
  });
}

/** The id stays with the corrected result, so that whatever points at it stays right. */
export function amendResult(
  outer: Database,
  scope: RecordScope,
  id: string,
  sent: Sent,
  now: Date,
): Promise<LabResult> {
  return changeRecord(outer, scope, async (db) => {
    const before = await readOwnResult(db, scope, id);
    assertCurrent(sent.version, before.version);
    const written = toWritten(sent, before);
    // A time of collection belongs to its date.
    if (written.date !== before.date && written.collectedAt === before.collectedAt)
      written.collectedAt = null;

    const { id: _id, ...earlier } = only(
      await db.select().from(labResults).where(eq(labResults.id, id)),
    );
    const copy = only(
      await db
        .insert(labResults)
        .values({ ...earlier, retiredAt: now, retiredAs: 'superseded' })
        .returning(),
    );
    await db
      .update(labResults)
      .set({
        ...toColumns(scope, written, now),
        version: before.version + 1,
        supersedesId: copy.id,
      })
      .where(eq(labResults.id, id));
    return readResult(db, scope, id);
  });
}

export function deleteResult(
  outer: Database,
  scope: RecordScope,
  id: string,
  now: Date,
): Promise<void> {
  return changeRecord(outer, scope, async (db) => {
    await readOwnResult(db, scope, id);
    await db
      .update(labResults)
      .set({ retiredAt: now, retiredAs: 'entered-in-error' })
      .where(eq(labResults.id, id));
  });
}
