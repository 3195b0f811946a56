import { and, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Part } from '@core/contract/parts';
import { isWithheld } from '@server/http/visible-to';
import type { Parting } from './kind';

type Authored = PgTable & Record<'patientId' | 'authorId' | 'sourcePracticeId', PgColumn>;

/** Entered by the practice, or by anyone else whose rows came with a joined chart. */
export function isCharts(
  { own }: Parting,
  row: { authorId: string; sourcePracticeId: string | null },
): boolean {
  const { authorId, sourcePracticeId } = row;
  return sourcePracticeId
    ? !own.practiceIds.includes(sourcePracticeId)
    : !own.accountIds.includes(authorId);
}

/** The record's rows of which `isCharts` holds. */
export function chartsRows({ recordId, own }: Parting, table: Authored): SQL {
  return sql`${table.patientId} = ${recordId} and case when ${table.sourcePracticeId} is null
    then not (${inArray(table.authorId, own.accountIds)}) else not (${inArray(table.sourcePracticeId, own.practiceIds)}) end`;
}

/** For rows that follow a section. The new chart has no copy of a withheld one's, and takes the rows themselves. */
export function destinationOf(parting: Parting, part: Part): string {
  return isWithheld(parting, part) ? parting.chartId : parting.shelfId;
}

export async function takeOutRows(
  parting: Parting,
  tables: Authored[],
  patientId = parting.shelfId,
): Promise<void> {
  for (const table of tables)
    await parting.db.update(table).set({ patientId }).where(chartsRows(parting, table));
}

/** An earlier login's rows are the chart's too. Of a withheld part it has no copy, so it takes the rows themselves. */
export async function handOverUncopied(
  parting: Parting,
  part: Part,
  tables: Authored[],
  patientId = parting.chartId,
): Promise<void> {
  if (!isWithheld(parting, part)) return;
  for (const table of tables)
    await parting.db
      .update(table)
      .set({ patientId })
      .where(and(chartsRows(parting, table), isNull(table.sourcePracticeId)));
}
