import { and, eq, getTableColumns, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { auditEntries } from '@server/db/schema/audit';
import { formResponses } from '@server/db/schema/forms';
import { invoices, ledgerEntries } from '@server/db/schema/invoices';
import { joins } from '@server/db/schema/joins';
import { criticalAlerts } from '@server/db/schema/lab-reviews';
import { labResults, latestResults } from '@server/db/schema/labs';
import type { Made } from '@server/db/schema/move-in';
import { careLinks, invitations, patients } from '@server/db/schema/patients';
import { membershipBranches, memberships, practices } from '@server/db/schema/practices';
import { metricDays, metricValues } from '@server/db/schema/wearables';
import { allowLongStatements } from '@server/db/time-limits';
import type { Undoing } from '@server/modules/chart/move-in/source';
import { isOutage } from '@server/modules/chart/move-in/take-item';
import { CHART_TABLES } from '@server/modules/chart/move-out/archive/all-tables';
import { PRACTICE_TABLES } from '@server/modules/chart/move-out/archive/practice-tables';
import { lockPractice } from '@server/modules/practice/details/change-practice';

/** Locks the chart. Of the changes in its log, the first is the import's own. */
async function whyKept(db: Database, patientId: string): Promise<string | undefined> {
  await db.select().from(patients).where(eq(patients.id, patientId)).for('no key update');
  const isJoined = or(eq(joins.chartId, patientId), eq(joins.recordId, patientId));
  if (await db.$count(joins, isJoined)) return 'The chart has been merged with another';
  if (await db.$count(invitations, eq(invitations.patientId, patientId)))
    return 'The patient has been invited';
  const isIssued = and(eq(invoices.patientId, patientId), isNotNull(invoices.number));
  const ledger = eq(ledgerEntries.patientId, patientId);
  if ((await db.$count(invoices, isIssued)) || (await db.$count(ledgerEntries, ledger)))
    return 'The chart has invoices or payments, which are never removed';
  const changes = and(eq(auditEntries.patientId, patientId), eq(auditEntries.kind, 'write'));
  return (await db.$count(auditEntries, changes)) > 1
    ? 'The chart has been worked on since'
    : undefined;
}

async function removeChart({ db, scope, now }: Undoing, patientId: string): Promise<void> {
  await allowLongStatements(db);
  await db.delete(careLinks).where(eq(careLinks.patientId, patientId));
  const results = db
    .select({ id: labResults.id })
    .from(labResults)
    .where(eq(labResults.patientId, patientId));
  await db.delete(criticalAlerts).where(inArray(criticalAlerts.resultId, results));
  for (const table of [latestResults, metricValues, metricDays])
    await db.delete(table).where(eq(table.patientId, patientId));
  const chart = { practiceId: scope.practiceId, patientId, withheld: [] };
  for (const { table, where } of CHART_TABLES.toReversed()) {
    // What somebody signed is never deleted, only marked.
    if (table === formResponses)
      await db.update(formResponses).set({ deletedAt: now }).where(where(chart));
    else if (table !== ledgerEntries) await db.delete(table).where(where(chart));
  }
  await db.update(patients).set({ deletedAt: now }).where(eq(patients.id, patientId));
}

async function removeOwnRow(db: Database, { what, id, staff = [] }: Made): Promise<boolean> {
  const { membershipId, branchId } = membershipBranches;
  if (what === 'memberships') await db.delete(membershipBranches).where(eq(membershipId, id));
  // Anyone else was given the branch since, and so keeps it in use.
  if (what === 'branches')
    await db.delete(membershipBranches).where(and(eq(branchId, id), isAmong(membershipId, staff)));
  const carried = PRACTICE_TABLES.find(({ name }) => name === what);
  const table = carried?.table ?? memberships;
  const isUntouched = carried
    ? carried.columns.version && eq(carried.columns.version, 1)
    : and(eq(memberships.status, 'removed'), isNull(memberships.invitationTokenHash));
  const { id: ownId, practiceId } = getTableColumns<PgTable>(table);
  const isIt = sql`${ownId ?? practiceId} = ${id}`;
  await db.delete(table).where(and(isIt, isUntouched));
  return (await db.$count(table, isIt)) === 0;
}

/** The database's own constraints say what is in use. */
async function removeOwnRows({ db, scope, made }: Undoing): Promise<string[]> {
  await lockPractice(db, scope.practiceId);
  const kept = new Set<string>();
  for (const each of made.toReversed())
    await db
      .transaction(async (inner) => {
        if (!(await removeOwnRow(inner, each))) inner.rollback();
      })
      .catch((error: unknown) => {
        if (isOutage(error)) throw error;
        kept.add(each.what === 'memberships' ? 'staff' : each.what.replaceAll('_', ' '));
      });
  // The numbers that were set aside are free again, unless an invoice has come to follow them.
  await db.update(practices).set({ importedInvoices: 0 }).where(eq(practices.id, scope.practiceId));
  return [...kept].map((what) => `Some ${what} are in use, published or changed since`);
}

export async function undo(undoing: Undoing): Promise<string[]> {
  const { db, made } = undoing;
  const [first] = made;
  if (first?.what !== 'chart' && first?.what !== 'readings') return removeOwnRows(undoing);
  const reason = await whyKept(db, first.id);
  if (reason) return [reason];
  // Readings go with their chart, which is the next to be undone.
  if (first.what === 'chart') for (const { id } of made) await removeChart(undoing, id);
  return [];
}
