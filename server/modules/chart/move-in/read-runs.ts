import { and, count, desc, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import type { RowQuery, Run, RunRow, RunSummary } from '@core/chart/move-in/contract';
import { OUTCOMES, UNSTARTED } from '@core/chart/move-in/run';
import { mayImport, SOURCES, type SourceKey } from '@core/chart/move-in/sources';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import { writeCsv, writeCsvRows } from '@core/files/csv';
import type { Database } from '@server/db/database';
import { importRows, importRuns } from '@server/db/schema/move-in';
import { notFound } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { may } from '@server/modules/practice/panel/panel';
import type { Chunks } from '@server/services/files/upload';

export type StoredRun = typeof importRuns.$inferSelect;

const REPORT_ROWS_AT_ONCE = 1000;

const isRemarked = sql`${importRows.outcome} = 'added' and ${importRows.remarks} <> '[]'`;

/** Any column of a colleague's file may be clinical. */
function shownTo(scope: StaffScope): SQL | undefined {
  const sources = (Object.keys(SOURCES) as SourceKey[]).filter((source) =>
    mayImport(source, scope.rights),
  );
  return and(
    eq(importRuns.practiceId, scope.practiceId),
    inArray(importRuns.source, sources),
    may(scope, 'view-charts') ? undefined : eq(importRuns.authorId, scope.caller.accountId),
  );
}

function found([run]: StoredRun[]): StoredRun {
  if (!run) throw notFound();
  return run;
}

export async function findRun(db: Database, scope: StaffScope, id: string): Promise<StoredRun> {
  const isIt = and(shownTo(scope), eq(importRuns.id, id));
  return found(await db.select().from(importRuns).where(isIt));
}

export async function lockRun(db: Database, scope: StaffScope, id: string): Promise<StoredRun> {
  const isIt = and(shownTo(scope), eq(importRuns.id, id));
  return found(await db.select().from(importRuns).where(isIt).for('no key update'));
}

async function summarise(db: Database, run: StoredRun): Promise<RunSummary & { remarked: number }> {
  const { id, version, source, fileName, status, problem, authorName, position, total } = run;
  const counted = await db
    .select({
      outcome: importRows.outcome,
      rows: count(),
      remarked: sql`count(*) filter (where ${isRemarked})`.mapWith(Number),
    })
    .from(importRows)
    .where(eq(importRows.runId, id))
    .groupBy(importRows.outcome);
  return {
    id,
    version,
    source,
    fileName,
    status,
    problem,
    authorName,
    createdAt: run.createdAt.toISOString(),
    progress: { done: position, total },
    counts: Object.fromEntries(counted.map(({ outcome, rows }) => [outcome, rows])),
    remarked: counted.reduce((sum, { remarked }) => sum + remarked, 0),
  };
}

export async function toRun(db: Database, run: StoredRun): Promise<Run> {
  return { ...(await summarise(db, run)), reading: run.reading, answers: run.answers };
}

export async function listRuns(
  db: Database,
  scope: StaffScope,
  request: PageRequest,
): Promise<Page<RunSummary>> {
  const runs = await db
    .select()
    .from(importRuns)
    .where(shownTo(scope))
    .orderBy(desc(importRuns.createdAt), importRuns.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const summaries: RunSummary[] = [];
  for (const run of runs) {
    const { remarked: _remarked, ...summary } = await summarise(db, run);
    summaries.push(summary);
  }
  return toPage(summaries, await db.$count(importRuns, shownTo(scope)), request);
}

export async function listRows(
  db: Database,
  run: StoredRun,
  query: RowQuery,
): Promise<Page<RunRow>> {
  const { id, position, where, summary, outcome, remarks, candidates } = importRows;
  const wanted = and(
    eq(importRows.runId, run.id),
    query.outcome === 'remarked' ? isRemarked : query.outcome && eq(outcome, query.outcome),
  );
  const rows = await db
    .select({ id, position, where, summary, outcome, remarks, candidates })
    .from(importRows)
    .where(wanted)
    .orderBy(position)
    .limit(query.pageSize)
    .offset(offsetOf(query));
  return toPage(rows, await db.$count(importRows, wanted), query);
}

export async function* writeReport(db: Database, run: StoredRun): Chunks {
  const outcome = UNSTARTED.includes(run.status) ? 'Outcome of the dry run' : 'Outcome';
  yield Buffer.from(writeCsv([['Where', 'What', outcome, 'Reason']]));
  for (let after: number | undefined = -1; after !== undefined;) {
    const rows: (typeof importRows.$inferSelect)[] = await db
      .select()
      .from(importRows)
      .where(and(eq(importRows.runId, run.id), gt(importRows.position, after)))
      .orderBy(importRows.position)
      .limit(REPORT_ROWS_AT_ONCE);
    const lines = rows.map((row) => [
      row.where,
      row.summary,
      OUTCOMES[row.outcome],
      row.remarks.join('\n'),
    ]);
    yield Buffer.from(writeCsvRows(lines));
    after = rows.at(-1)?.position;
  }
}
