import { and, eq, getTableColumns, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { fromJson } from '@server/db/batches';
import type { Database } from '@server/db/database';
import { joinedRows, type joins } from '@server/db/schema/joins';
import type { ChartScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import type { Entry, Joining } from '@server/modules/record/kind/kind';

// Someone who finds a stranger's warfarin in a record stops it. That must not follow the row back to its owner.

type Join = typeof joins.$inferSelect;

const OF_PATIENT = KINDS.filter((kind) => kind.owner === 'patient');

/** The tables whose rows are edited in place, and so forget what they said. */
const EDITED = OF_PATIENT.flatMap(({ tables, parts }) =>
  tables.flatMap((table) => {
    const { id, patientId, version, enteredInErrorAt } = getTableColumns(table);
    return id && patientId && version && enteredInErrorAt
      ? { table, id, patientId, version, parts }
      : [];
  }),
);

function contentOf(table: PgTable): SQL {
  return sql`(to_jsonb(${table}) - 'patient_id')`;
}

/** Before anything moves. The record's own rows are noted too, since an edit makes one look like the practice's. */
export async function noteContents({ db, chart, record }: Joining, joinId: string): Promise<void> {
  const ofJoin = eq(joinedRows.joinId, joinId);
  for (const { table, id, patientId } of EDITED) {
    await db.execute(sql`update ${joinedRows} set content = ${contentOf(table)} from ${table}
      where ${ofJoin} and ${joinedRows.rowId} = ${id}`);
    await db.execute(sql`insert into ${joinedRows} (join_id, row_id, is_charts)
      select ${joinId}::uuid, ${id}, false from ${table} where ${patientId} = ${record.patientId}`);
  }
  for (const { entries } of OF_PATIENT) {
    const named = (await entries?.(db, { ...record, ...chart, withheld: [] })) ?? [];
    const given = named.map(({ id, ...entry }) => ({ id, entry }));
    await db
      .update(joinedRows)
      .set({ entry: sql`given.entry` })
      .from(fromJson({ id: joinedRows.rowId, entry: joinedRows.entry }, JSON.stringify(given)))
      .where(and(ofJoin, eq(joinedRows.rowId, sql`given.id`)));
  }
}

function isChanged(
  { table, id, patientId }: { table: PgTable; id: PgColumn; patientId: PgColumn },
  join: Join,
): SQL {
  return sql`${joinedRows.joinId} = ${join.id} and ${joinedRows.rowId} = ${id}
    and ${patientId} = ${join.recordId} and ${joinedRows.content} <> ${contentOf(table)}`;
}

/** The chart's rows that have been edited or deleted, as far as the practice may know. `present` are its entries now. */
export async function readChangedSince(
  db: Database,
  record: ChartScope,
  join: Join,
  present: Entry[],
): Promise<Entry[]> {
  const shown = { id: joinedRows.rowId, entry: joinedRows.entry };
  const ids = new Set(present.map(({ id }) => id));
  const others = await db
    .select(shown)
    .from(joinedRows)
    .where(
      and(eq(joinedRows.joinId, join.id), isNotNull(joinedRows.entry), isNull(joinedRows.content)),
    );
  const rows = others.filter(({ id }) => !ids.has(id));
  for (const edited of EDITED)
    if (!edited.parts.some((part) => isWithheld(record, part)))
      rows.push(
        ...(await db
          .select(shown)
          .from(joinedRows)
          .innerJoin(edited.table, isChanged(edited, join))),
      );
  const joinedOn = await todayOf(db, record.patientId, join.joinedAt);
  return rows.map(({ id, entry }) => ({
    id,
    what: 'A change or deletion',
    name: entry && [entry.what, entry.name].filter(Boolean).join(' '),
    date: entry?.date ?? joinedOn,
  }));
}

/** As they were at the join. So are all in a withheld part, whose changes the practice must not learn. */
export async function restoreContents(
  db: Database,
  record: ChartScope,
  join: Join,
  ids: string[],
): Promise<void> {
  for (const edited of EDITED) {
    const { table, id, patientId, version, parts } = edited;
    const columns = Object.values(getTableColumns(table)).filter(
      (column) => ![id, patientId, version].includes(column),
    );
    const names = sql.join(
      columns.map((column) => sql.identifier(toSnakeCase(column.name))),
      sql`, `,
    );
    const which = parts.some((part) => isWithheld(record, part)) ? sql`true` : inArray(id, ids);
    await db.execute(sql`update ${table}
      set (${names}) = (select ${names} from jsonb_populate_record(null::${table}, ${joinedRows.content})),
        version = ${version} + 1
      from ${joinedRows} where ${isChanged(edited, join)} and ${which}`);
  }
}
