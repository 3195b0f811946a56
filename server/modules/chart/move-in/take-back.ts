import { and, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Database } from '@server/db/database';
import { allergies } from '@server/db/schema/allergies';
import { appointments } from '@server/db/schema/calendar';
import { notes } from '@server/db/schema/care';
import { documents } from '@server/db/schema/documents';
import { medications } from '@server/db/schema/intake';
import { ledgerEntries } from '@server/db/schema/invoices';
import { importedTexts, type Made } from '@server/db/schema/move-in';
import { problems } from '@server/db/schema/problems';
import type { ChartScope } from '@server/http/scope';
import { reverseOpeningBalance } from '@server/modules/care/invoices/outside-entries';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import { recordMedicationList } from '@server/modules/record/intake/medications/medication-list';
import { lockChart } from './charts';
import type { Undoing } from './source';
import { takeBackChart } from './take-back-chart';

interface Removal {
  table: PgTable & Record<'id' | 'patientId', PgColumn>;
  /** That nobody has changed it. */
  isUntouched?: SQL;
  /** The names of the columns by which other work refers to it. */
  referredBy?: string[];
  remove(db: Database, id: string, chart: ChartScope, now: Date): Promise<unknown>;
}

function markedInError(
  table: typeof allergies | typeof problems | typeof medications | typeof documents,
): Removal {
  return {
    table,
    isUntouched: eq(table.version, 1),
    remove: (db, id, _, now) =>
      db
        .update(table)
        .set({ enteredInErrorAt: sql`coalesce(${table.enteredInErrorAt}, ${now.toISOString()})` })
        .where(eq(table.id, id)),
  };
}

const REMOVALS: Partial<Record<string, Removal>> = {
  allergy: markedInError(allergies),
  problem: { ...markedInError(problems), referredBy: ['replacesId'] },
  document: markedInError(documents),
  medication: {
    ...markedInError(medications),
    referredBy: ['medicationId'],
    async remove(db, id, chart, now) {
      await markedInError(medications).remove(db, id, chart, now);
      await recordMedicationList(db, chart, now);
    },
  },
  note: {
    table: notes,
    isUntouched: eq(notes.isShared, false),
    referredBy: ['noteId'],
    remove: (db, id, _, now) => db.update(notes).set({ discardedAt: now }).where(eq(notes.id, id)),
  },
  appointment: {
    table: appointments,
    isUntouched: eq(appointments.version, 1),
    referredBy: ['appointmentId', 'visitId'],
    remove: (db, id) => db.delete(appointments).where(eq(appointments.id, id)),
  },
  // Payments made since stay in the ledger, and become credit.
  balance: { table: ledgerEntries, remove: (db, id, _, now) => reverseOpeningBalance(db, id, now) },
  text: {
    table: importedTexts,
    remove: (db, id) => db.delete(importedTexts).where(eq(importedTexts.id, id)),
  },
};

function isUnused({ referredBy = [] }: Removal, id: string): SQL | undefined {
  return and(
    ...KINDS.flatMap(({ tables }) => tables).flatMap((table) => {
      const columns = referredBy.flatMap((name) => getTableColumns(table)[name] ?? []);
      return columns.map(
        (column) => sql`not exists (select from ${table} where ${column} = ${id})`,
      );
    }),
  );
}

/** Why it is kept, if it is. */
async function takeBackRow(
  { db, scope, now }: Undoing,
  { what, id }: Made,
): Promise<string | undefined> {
  const removal = REMOVALS[what];
  if (!removal) throw new Error(`No import makes a ${what}`);
  const { table } = removal;
  const isIt = eq(table.id, id);
  const [row] = await db
    .select({ patientId: sql<string>`${table.patientId}` })
    .from(table)
    .where(isIt);
  if (!row) return undefined;
  const chart = await lockChart(db, scope, row.patientId);
  if ((await db.$count(table, and(isIt, removal.isUntouched, isUnused(removal, id)))) === 0)
    return `The ${what} has been changed or used since`;
  await removal.remove(db, id, chart, now);
  return undefined;
}

/** The `undo` of any source whose `Made` are charts, or the rows named above. */
export async function takeBack(undoing: Undoing): Promise<string[]> {
  const kept: string[] = [];
  for (const made of undoing.made) {
    // An old id and its text stay with whatever is kept.
    if (made.what === 'text' && kept.length > 0) continue;
    const reason = await (made.what === 'chart'
      ? takeBackChart(undoing, made)
      : takeBackRow(undoing, made));
    if (reason) kept.push(reason);
  }
  return [...new Set(kept)];
}
