import { and, eq, getTableColumns, isNull, notInArray, or, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { only, rowsOf } from '@server/db/database';
import { sectionRevisions, sections } from '@server/db/schema/intake';
import { ledgerEntries } from '@server/db/schema/invoices';
import { joins } from '@server/db/schema/joins';
import { importedTexts, type Made } from '@server/db/schema/move-in';
import { careLinks, invitations, patientAccounts, patients } from '@server/db/schema/patients';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import { readTags } from '@server/modules/practice/panel/link-tags';
import { lockChart } from './charts';
import type { Undoing } from './source';

function anyIn(table: PgTable, where: SQL | undefined): SQL {
  return sql`exists (select from ${table} where ${where})`;
}

/** Walks the kinds, so that a new one keeps its charts without being named here. */
function holdsEntries(patientId: string, { made }: Undoing): SQL[] {
  const { id, kind, reversesId } = ledgerEntries;
  const counting = new Map<PgTable, SQL>([
    [
      importedTexts,
      notInArray(
        importedTexts.id,
        made.map((each) => each.id),
      ),
    ],
    // An opening balance that was undone, and its reversal.
    [
      ledgerEntries,
      sql`${kind} <> 'reversal' and ${id} not in (
      select ${reversesId} from ${ledgerEntries} where ${kind} = 'reversal' and ${ledgerEntries.patientId} = ${patientId})`,
    ],
  ]);
  return KINDS.flatMap(({ tables }) => tables).flatMap((table) => {
    const columns = getTableColumns(table);
    if (!columns.patientId || table === sections) return [];
    const gone = columns.enteredInErrorAt ?? columns.discardedAt;
    return anyIn(
      table,
      and(eq(columns.patientId, patientId), gone && isNull(gone), counting.get(table)),
    );
  });
}

/** The import's own answers bear the chart's very time. A list of medications only mirrors their rows. */
function holdsAnswers(patientId: string): SQL {
  return sql`exists (select from ${sections}
    join ${sectionRevisions} on ${sectionRevisions.sectionId} = ${sections.id}
    join ${patients} on ${patients.id} = ${sections.patientId}
    where ${sections.patientId} = ${patientId} and ${sectionRevisions.savedAt} <> ${patients.createdAt}
      and (${sections.key} <> 'medication-statements' or ${sectionRevisions.answers} ->> 'takesNone' = 'true'))`;
}

/** Closes a chart that an import started, unless there is more to it by now. Answers why it is kept. */
export async function takeBackChart(
  undoing: Undoing,
  { id: patientId, tags }: Made,
): Promise<string | undefined> {
  const { db, scope, now } = undoing;
  const holds = async (...tests: SQL[]): Promise<boolean> =>
    only(await rowsOf<{ found: boolean }>(db, sql`select ${or(...tests)} as found`)).found;
  const isJoined = or(eq(joins.chartId, patientId), eq(joins.recordId, patientId));
  if (await holds(anyIn(joins, and(isJoined, isNull(joins.undoneAt)))))
    return 'The chart has been merged with another';

  const chart = await lockChart(db, scope, patientId);
  if (tags && (await readTags(db, chart)).join() !== tags.join())
    return 'The chart’s tags have been changed since';
  const isInvited = [invitations, patientAccounts].map((table) =>
    anyIn(table, eq(table.patientId, patientId)),
  );
  if (await holds(...isInvited)) return 'The patient has been invited';
  if (await holds(holdsAnswers(patientId), ...holdsEntries(patientId, undoing)))
    return 'The chart has been worked on since, or holds what a later import added';

  await db.delete(importedTexts).where(eq(importedTexts.patientId, patientId));
  await db.delete(careLinks).where(eq(careLinks.patientId, patientId));
  await db.update(patients).set({ deletedAt: now }).where(eq(patients.id, patientId));
  return undefined;
}
