import { and, desc, eq, lt, ne } from 'drizzle-orm';
import { isSettled } from '@core/chart/move-in/run';
import { giveWay } from '@server/db/batches';
import { importParts, importRows } from '@server/db/schema/move-in';
import { conflict } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { ALL_SOURCES } from './all-sources';
import { STANDING } from './change-runs';
import { advance, findActor, holding, isAnyDue, leaseNext, LeaseLost, release } from './lease';
import type { StoredRun } from './read-runs';
import { openParts } from './stored-parts';
import { auditChart, isOutage, reasonsOf, takeItem } from './take-item';

const LOOK_UP_EVERY_MS = 20_000;

/** Asked between two items: whether to put the run down for now. */
type Pause = () => Promise<boolean>;

async function requireActor({ db }: Backend, run: StoredRun): Promise<StaffScope> {
  const scope = await findActor(db, run);
  if (!scope) throw conflict('Whoever asked for this no longer has the rights that it takes.');
  return scope;
}

/** Requests get their turn after each item, and other practices' runs now and then. */
function pacer(backend: Backend, run: StoredRun, stopping?: AbortSignal): Pause {
  let lookedAt = Date.now();
  return async () => {
    await giveWay();
    if (stopping?.aborted) return true;
    if (Date.now() - lookedAt < LOOK_UP_EVERY_MS) return false;
    lookedAt = Date.now();
    await requireActor(backend, run);
    return isAnyDue(backend.db, new Date());
  };
}

async function takeItems(backend: Backend, run: StoredRun, pause: Pause): Promise<void> {
  const { db } = backend;
  const isDry = run.status === 'checking';
  const [scope, file] = [await requireActor(backend, run), openParts(backend, run)];
  const importing = { ...backend, runId: run.id, scope, file, answers: run.answers, isDry };
  const opened = await holding(db, run, ALL_SOURCES[run.source].open(importing));
  const { reading, total } = opened;
  if (!isSettled(reading)) {
    if (isDry) return release(db, run, { status: 'asking', reading });
    throw conflict('A provider or branch that was chosen is gone. Import the file again.');
  }
  await advance(db, run, { reading, total });

  let position = 0;
  for await (const item of opened.items()) {
    if (position++ < run.position) continue;
    await takeItem(importing, run, item, position - 1);
    if (await pause()) return release(db, run, {});
  }
  await db.transaction(async (inner) => {
    await release(inner, run, { status: isDry ? 'checked' : 'done' });
    if (!isDry) await inner.delete(importParts).where(eq(importParts.runId, run.id));
  });
}

/** Takes back the last row before a position, and answers with its own. Undefined when none is left. */
function undoLast(
  backend: Backend,
  run: StoredRun,
  scope: StaffScope,
  { done, before }: { done: number; before: number | undefined },
): Promise<number | undefined> {
  return backend.db.transaction(async (db) => {
    const now = new Date();
    await advance(db, run, { position: Math.min(done, run.total) });
    const [row] = await db
      .select()
      .from(importRows)
      .where(
        and(
          eq(importRows.runId, run.id),
          STANDING,
          ne(importRows.outcome, 'kept'),
          before === undefined ? undefined : lt(importRows.position, before),
        ),
      )
      .orderBy(desc(importRows.position))
      .limit(1);
    if (!row) return undefined;
    const remarks = await db
      .transaction((inner) =>
        ALL_SOURCES[run.source].undo({ db: inner, scope, made: row.made, now }),
      )
      .catch((error: unknown) => {
        const reasons = isOutage(error) ? undefined : reasonsOf(error);
        if (!reasons) throw error;
        return reasons;
      });
    const outcome = remarks.length > 0 ? 'kept' : 'removed';
    await db
      .update(importRows)
      .set({ outcome, remarks, fileId: null, candidates: [] })
      .where(eq(importRows.id, row.id));
    if (row.chartId) await auditChart(db, scope, 'undoMoveIn', row.chartId, now);
    return row.position;
  });
}

async function undoItems(backend: Backend, run: StoredRun, pause: Pause): Promise<void> {
  const scope = await requireActor(backend, run);
  let before: number | undefined;
  for (let done = run.position + 1; ; done++) {
    before = await undoLast(backend, run, scope, { done, before });
    if (before === undefined) break;
    if (await pause()) return release(backend.db, run, {});
  }
  await release(backend.db, run, { status: 'undone' });
}

async function workOn(backend: Backend, run: StoredRun, pause: Pause): Promise<void> {
  try {
    await (run.status === 'undoing' ? undoItems : takeItems)(backend, run, pause);
  } catch (error) {
    // After an outage the lease runs out, and the run is taken up where it was.
    if (error instanceof LeaseLost || isOutage(error)) throw error;
    const reasons = reasonsOf(error);
    if (!reasons) backend.services.log.error({ error }, 'An import failed');
    const problem = reasons?.join(' ') ?? 'Something went wrong on our side.';
    const status =
      run.status === 'checking' ? 'unreadable' : run.status === 'undoing' ? 'undone' : 'stopped';
    await release(backend.db, run, { status, problem });
  }
}

/** Does every dry run, import and undoing that waits. */
export async function workOffImports(backend: Backend, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const run = await leaseNext(backend.db, new Date());
    if (!run) return;
    await workOn(backend, run, pacer(backend, run, stopping)).catch((error: unknown) => {
      if (!(error instanceof LeaseLost)) throw error;
    });
  }
}
