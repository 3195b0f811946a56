import { createHash } from 'node:crypto';
import { and, eq, inArray, notInArray, or, sql } from 'drizzle-orm';
import type { ImportedField } from '@core/care/imported/contract';
import { UNSTARTED, type Outcome } from '@core/chart/move-in/run';
import type { Database } from '@server/db/database';
import { importRows, importRuns, type Made } from '@server/db/schema/move-in';
import { patients } from '@server/db/schema/patients';
import type { ChartScope } from '@server/http/scope';
import { isKept } from '@server/modules/care/imported/imported-texts';
import type { Importing, Result } from './source';

// An import goes by its own journal, so that what staff have changed or deleted since does not come back.

/** Of a report's line. */
export const LONGEST_LINE = 500;

export interface Earlier {
  runId: string;
  fileName: string;
  where: string;
  summary: string;
  outcome: Outcome;
  made: Made[];
}

/** Stands for whatever makes an item the same one in another file. */
export function keyOf(practiceId: string, ...facts: unknown[]): string {
  return createHash('sha256')
    .update(JSON.stringify([practiceId, ...facts]))
    .digest('base64url');
}

/** The items with this key that this run or another has taken, and that have not been undone. */
export function findEarlier(
  db: Database,
  runId: string,
  key: string,
  /** Only those that are in this chart, or had this place in their file. */
  only: { chartId?: string; where?: string } = {},
): Promise<Earlier[]> {
  const { where, summary, outcome, made, chartId } = importRows;
  const chartNow = sql<string | null>`coalesce(${patients.joinedTo}, ${chartId})`;
  return db
    .select({
      runId: importRuns.id,
      fileName: importRuns.fileName,
      where,
      summary,
      outcome,
      made,
    })
    .from(importRows)
    .innerJoin(importRuns, eq(importRuns.id, importRows.runId))
    .leftJoin(patients, eq(patients.id, chartId))
    .where(
      and(
        eq(importRows.key, key),
        or(
          only.chartId ? eq(chartNow, only.chartId) : undefined,
          only.where ? eq(where, only.where) : undefined,
        ),
        inArray(outcome, ['added', 'kept', 'waiting', 'dismissed']),
        or(eq(importRuns.id, runId), notInArray(importRuns.status, UNSTARTED)),
      ),
    );
}

/** Running again adds nothing, not even a column that was left out the first time. So the report says it. */
export async function withUnkept(
  db: Database,
  chart: Pick<ChartScope, 'practiceId' | 'patientId'>,
  fields: ImportedField[],
  known: Result,
): Promise<Result> {
  if (await isKept(db, chart, fields)) return known;
  const remark =
    'It has other columns or values than the chart’s imported text, which are not added';
  return { ...known, remarks: [...(known.remarks ?? []), remark] };
}

/** An item that `says` something else than the earlier one is left out, since an import changes nothing. */
export function repeatOf({ runId }: Pick<Importing, 'runId'>, earlier: Earlier, says = ''): Result {
  const place = earlier.where.replace(/^Row /, 'row ');
  const where = earlier.runId === runId ? place : `${place} of ${earlier.fileName}`;
  return earlier.summary.endsWith(says) || earlier.summary.length === LONGEST_LINE
    ? { outcome: 'known', remarks: [`The same as ${where}`] }
    : {
        outcome: 'left-out',
        remarks: [`It differs from ${where}, which stands: ${earlier.summary}`],
      };
}
