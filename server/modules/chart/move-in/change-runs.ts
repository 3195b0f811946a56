import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Run } from '@core/chart/move-in/contract';
import { UNSTARTED, type Answers, type RunStatus } from '@core/chart/move-in/run';
import { mayImport, SOURCES } from '@core/chart/move-in/sources';
import { LIMITS } from '@core/limits';
import { only, type Database } from '@server/db/database';
import { importParts, importRows, importRuns } from '@server/db/schema/move-in';
import { assertCurrent, conflict, RefusedGrant } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { assertRoom } from '@server/modules/account/storage/room';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { lockRun, toRun, type StoredRun } from './read-runs';
import { countParts } from './stored-parts';

export interface Asking extends Backend {
  scope: StaffScope;
  params: { moveInId: string };
  now: Date;
}

/** The rows that an undoing has to look at. */
export const STANDING = inArray(importRows.outcome, ['added', 'kept', 'waiting', 'dismissed']);

function actorOf({ caller }: StaffScope): Pick<StoredRun, 'actorId' | 'sessionId'> {
  return { actorId: caller.context.id, sessionId: caller.sessionId };
}

export async function createRun(
  { db, services, scope, now }: Omit<Asking, 'params'>,
  file: Pick<StoredRun, 'source' | 'fileName' | 'size'>,
): Promise<Run> {
  const { practiceId, caller, rights } = scope;
  if (!mayImport(file.source, rights))
    throw new RefusedGrant(
      `Your role lacks a right that it takes to import ${SOURCES[file.source].label.toLowerCase()}.`,
    );
  await assertRoom(db, services.storageLimits, {
    ...file,
    practiceId,
    uploadedBy: caller.accountId,
  });
  const run = await db
    .insert(importRuns)
    .values({
      ...file,
      ...signatureOf(scope),
      ...actorOf(scope),
      practiceId,
      status: 'uploading',
      answers: { columns: {}, choices: {} },
      leasedUntil: now,
      createdAt: now,
    })
    .returning();
  return toRun(db, only(run));
}

/** Taking the lease away ends whatever work was in hand. */
function move(
  { db: outer, scope, params, now }: Asking,
  from: RunStatus[],
  refusal: string,
  change: (db: Database, run: StoredRun) => Promise<Partial<StoredRun>>,
): Promise<Run> {
  return outer.transaction(async (db) => {
    const run = await lockRun(db, scope, params.moveInId);
    if (!from.includes(run.status)) throw conflict(refusal);
    const fresh = { problem: null, leaseId: null, leasedUntil: now, version: run.version + 1 };
    const moved = await db
      .update(importRuns)
      .set({ ...fresh, ...actorOf(scope), ...(await change(db, run)) })
      .where(eq(importRuns.id, run.id))
      .returning();
    return toRun(db, only(moved));
  });
}

const STARTED = 'This import has been started already.';

export function checkRun(asking: Asking, answers: Answers): Promise<Run> {
  return move(asking, UNSTARTED, STARTED, async (db, run) => {
    if ((await db.$count(importParts, eq(importParts.runId, run.id))) < countParts(run))
      throw conflict('Some of the file has not arrived. Upload it again.');
    await db.delete(importRows).where(eq(importRows.runId, run.id));
    return { status: 'checking', answers, position: 0, total: 0 };
  });
}

export function startRun(
  asking: Asking,
  { version, skip }: { version?: number; skip: number[] },
): Promise<Run> {
  const refusal = 'Only an import that has had its dry run, or has stopped, can be started.';
  return move(asking, ['checked', 'stopped'], refusal, async (db, run) => {
    assertCurrent(version, run.version);
    if (run.status === 'stopped') return { status: 'importing' };
    await db.delete(importRows).where(eq(importRows.runId, run.id));
    // What was matched for the dry run holds, even if the staff or the branches change meanwhile.
    const shown = (run.reading?.questions ?? []).map(
      ({ id, answer }) => [id, answer ?? ''] as const,
    );
    const answers = { ...run.answers, choices: Object.fromEntries(shown) };
    return { status: 'importing', answers, skipped: skip, position: 0 };
  });
}

export function stopRun(asking: Asking): Promise<Run> {
  return move(asking, ['importing'], 'This import is not running.', async () => ({
    status: 'stopped',
  }));
}

/** It can be asked for again, once whatever kept a row has gone. */
export function undoRun(asking: Asking): Promise<Run> {
  const refusal = 'Only an import that has finished or stopped can be undone.';
  return move(asking, ['done', 'stopped', 'undone'], refusal, async (db, run) => {
    await db.delete(importParts).where(eq(importParts.runId, run.id));
    const standing = and(eq(importRows.runId, run.id), STANDING);
    await db
      .update(importRows)
      .set({ outcome: 'added' })
      .where(and(standing, eq(importRows.outcome, 'kept')));
    return { status: 'undoing', position: 0, total: await db.$count(importRows, standing) };
  });
}

export function discardRun({ db: outer, scope, params }: Asking): Promise<void> {
  return outer.transaction(async (db) => {
    const run = await lockRun(db, scope, params.moveInId);
    if (!UNSTARTED.includes(run.status)) throw conflict(`${STARTED} Undo it instead.`);
    await db.delete(importRuns).where(eq(importRuns.id, run.id));
  });
}

/** The sweep then frees their files. */
export async function forgetUnstartedRuns(db: Database, now: Date): Promise<void> {
  const longAgo = new Date(now.getTime() - LIMITS.unstartedImportDays * 86_400_000);
  await db
    .delete(importRuns)
    .where(and(inArray(importRuns.status, UNSTARTED), lt(importRuns.leasedUntil, longAgo)));
}
