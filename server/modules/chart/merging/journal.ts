import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { inBatches } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { joinedRows, joins } from '@server/db/schema/joins';
import { careLinks, patients } from '@server/db/schema/patients';
import type { ChartScope } from '@server/http/scope';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import { readTags } from '@server/modules/practice/panel/link-tags';
import { demographicsOf } from '@server/modules/practice/panel/patient-row';
import type { Entry, Joining } from '@server/modules/record/kind/kind';
import { noteContents, readChangedSince } from './changed-since';

// What a join finds before it moves anything, from which it can be undone.

export type JoinRow = typeof joins.$inferSelect;

export async function readEntries(db: Database, chart: ChartScope): Promise<Entry[]> {
  const all: Entry[] = [];
  for (const { entries } of KINDS) all.push(...((await entries?.(db, chart)) ?? []));
  return all;
}

async function noteRows({ db, chart }: Joining, joinId: string): Promise<void> {
  for (const table of KINDS.flatMap(({ tables }) => tables)) {
    const { id, patientId } = getTableColumns(table);
    if (id && patientId)
      await db.execute(sql`insert into ${joinedRows} (join_id, row_id, is_charts)
        select ${joinId}::uuid, ${id}, true from ${table} where ${patientId} = ${chart.patientId}
        on conflict do nothing`);
  }
}

export async function noteJoin(joining: Joining): Promise<JoinRow> {
  const { db, chart, record, now } = joining;
  const { practiceId, patientId: chartId } = chart;
  const { since, archivedAt, withheld, tags } = only(
    await db
      .select()
      .from(careLinks)
      .where(and(eq(careLinks.practiceId, practiceId), eq(careLinks.patientId, chartId))),
  );
  const before = {
    link: { since: since.toISOString(), archivedAt: archivedAt?.toISOString() ?? null, withheld },
    tags: { chart: tags, record: await readTags(db, { practiceId, patientId: record.patientId }) },
    followers: await db
      .select({ id: patients.id, copyOf: patients.copyOf })
      .from(patients)
      .where(eq(patients.joinedTo, chartId)),
    details: demographicsOf(
      only(await db.select().from(patients).where(eq(patients.id, record.patientId))),
    ),
  };
  const staffName = record.practiceId && record.caller.displayName;
  const noted = only(
    await db
      .insert(joins)
      .values({ practiceId, chartId, recordId: record.patientId, staffName, before, joinedAt: now })
      .returning(),
  );
  await noteRows(joining, noted.id);
  await noteContents(joining, noted.id);
  return noted;
}

/** Once the kinds have joined, so that nothing that they wrote is later taken for news. */
export async function noteEntries({ db, chart, record }: Joining, joinId: string): Promise<void> {
  // Whatever is withheld today may be shared by the time of an undo.
  const known = await readEntries(db, { ...record, practiceId: chart.practiceId, withheld: [] });
  for (const batch of inBatches(known))
    await db
      .insert(joinedRows)
      .values(batch.map(({ id }) => ({ joinId, rowId: id, isCharts: false })))
      .onConflictDoNothing();
}

/** What the practice has entered in the record since the join, the latest first, and then what became of the chart's rows. */
export async function readAddedSince(
  db: Database,
  record: ChartScope,
  join: JoinRow,
): Promise<Entry[]> {
  const entries = await readEntries(db, record);
  const ids = entries.map(({ id }) => id);
  const rows = await db
    .select({ id: joinedRows.rowId })
    .from(joinedRows)
    .where(and(eq(joinedRows.joinId, join.id), isAmong(joinedRows.rowId, ids)));
  const known = new Set(rows.map(({ id }) => id));
  const added = entries
    .filter(({ id }) => !known.has(id))
    .sort((a, b) => b.date.localeCompare(a.date));
  return [...added, ...(await readChangedSince(db, record, join, entries))];
}
