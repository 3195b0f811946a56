import type { moveIn } from '@core/chart/move-in/contract';
import { UnreadableFile } from '@core/files/unreadable-file';
import type { Database } from '@server/db/database';
import { importRows } from '@server/db/schema/move-in';
import { actorOf, writeAudit } from '@server/http/audit';
import { Refusal, toErrorBody } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { LONGEST_LINE } from './earlier';
import { advance, LeaseLost } from './lease';
import type { StoredRun } from './read-runs';
import type { Change, Importing, Item, Result } from './source';

/** A failure of the database or the store, which the same item will get past later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof UnreadableFile) return isOutage(error.cause);
  return toErrorBody(error).statusCode === 503;
}

/** It would befall every item that follows. */
function stopsRun(error: unknown): error is Refusal {
  return error instanceof Refusal && ['subscription-lapsed', 'storage-full'].includes(error.code);
}

/** Undefined for a fault of our own. */
export function reasonsOf(error: unknown): string[] | undefined {
  if (error instanceof UnreadableFile) return [error.message];
  if (!(error instanceof Refusal)) return undefined;
  return error.fields ? Object.values(error.fields) : [error.message];
}

export async function auditChart(
  db: Database,
  { caller }: StaffScope,
  action: keyof typeof moveIn,
  patientId: string,
  at: Date,
): Promise<void> {
  await writeAudit(db, {
    at,
    action,
    kind: 'write',
    outcome: 'allowed',
    ...actorOf(caller),
    patientId,
  });
}

class Rehearsed extends Error {
  readonly result: Result;

  constructor(result: Result) {
    super('The change is rolled back');
    this.result = result;
  }
}

/** The real change, so that a dry run cannot pass what the import would refuse. */
function rehearsed(change: Change): Change {
  return (db, now) =>
    db
      .transaction(async (inner): Promise<Result> => {
        throw new Rehearsed(await change(inner, now));
      })
      .catch((error: unknown) => {
        if (error instanceof Rehearsed) return { ...error.result, made: [] };
        throw error;
      });
}

/** A file's own words, which PostgreSQL must be able to store. */
function asLine(text: string): string {
  return text.slice(0, LONGEST_LINE).replace(/[\0\p{Cs}]/gu, '');
}

export async function takeItem(
  importing: Importing,
  run: StoredRun,
  item: Item,
  position: number,
): Promise<void> {
  const { scope, services, isDry } = importing;
  const commit = (change: Change): Promise<void> =>
    importing.db.transaction(async (db) => {
      const now = new Date();
      await advance(db, run, { position: position + 1 });
      const { summary = item.summary, remarks = [], ...result } = await change(db, now);
      await db.insert(importRows).values({
        ...result,
        runId: run.id,
        position,
        where: asLine(item.where),
        summary: asLine(summary),
        remarks: remarks.map(asLine),
      });
      if (!isDry && result.outcome === 'added' && result.chartId)
        await auditChart(db, scope, 'startMoveIn', result.chartId, now);
    });
  const leaveOut = (remarks: string[]): Promise<void> =>
    commit(async () => ({ outcome: 'left-out', remarks }));

  if (run.skipped.includes(position)) return leaveOut(['It was unticked after the dry run']);
  try {
    const change = await item.prepare();
    await commit(isDry ? rehearsed(change) : change);
  } catch (error) {
    if (error instanceof LeaseLost || isOutage(error) || stopsRun(error)) throw error;
    const reasons = reasonsOf(error);
    if (!reasons) services.log.error({ error }, 'A row of an import could not be saved');
    await leaveOut(reasons ?? ['Something went wrong on our side, and it was not saved']);
  }
}
