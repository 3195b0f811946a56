import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { balanceOf, ENTRY_KINDS } from '@core/care/invoices/ledger';
import type { Account } from '@core/care/invoices/shapes';
import { appointments } from '@server/db/schema/calendar';
import { checkouts } from '@server/db/schema/checkouts';
import { invoices, ledgerEntries, packages, settlements } from '@server/db/schema/invoices';
import { lacksRight, type RecordScope } from '@server/http/scope';
import { releaseStrangers } from '@server/modules/care/packages/packages';
import type { Kind, Unjoining } from '@server/modules/record/kind/kind';
import { moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, leavingRows } from '@server/modules/record/kind/unjoining';
import { reopenInvoices } from './append-entry';
import { billingRoutes } from './billing-routes';
import { toExport, toFhirInvoices } from './export';
import { feeRoutes } from './fee-routes';
import { readAccounts, readLedger, type EntryRow } from './read-ledger';
import { reportRoutes } from './report-routes';

type Billed = typeof invoices | typeof ledgerEntries;

async function giveBack(unjoining: Unjoining, table: Billed, which?: SQL): Promise<void> {
  const { db, record, chart } = unjoining;
  await db
    .update(table)
    .set({ patientId: chart.patientId })
    .where(and(eq(table.patientId, record.patientId), which));
}

/** The rows whose `column` names something that is the chart's again. */
function following(
  { db, chart }: Unjoining,
  column: PgColumn,
  leader: Billed | typeof appointments,
): SQL {
  return inArray(
    column,
    db.select({ id: leader.id }).from(leader).where(eq(leader.patientId, chart.patientId)),
  );
}

/** Credit that one of the two spent while they were joined may have been the other's. */
async function reopenUnfunded({ db, record, chart, joinedAt, now }: Unjoining): Promise<void> {
  const wasJoined = ({ recordedAt }: EntryRow): boolean => recordedAt >= joinedAt;
  for (const { practiceId, patientId } of [record, chart]) {
    const posting = { db, practiceId, patientId, now };
    const ledger = await readLedger(db, posting);
    await reopenInvoices(posting, ledger, wasJoined, balanceOf(ledger).owedOnAccount);
  }
}

const HAS_NO_VISIT = isNull(invoices.visitId);

const STANDS_ALONE = and(isNull(ledgerEntries.invoiceId), isNull(ledgerEntries.reversesId));

function seesBilling({ caller }: RecordScope): boolean {
  return !lacksRight(caller, 'patient-billing');
}

const OWED_TO_PRACTICE = {
  owner: 'practice',
  rowIds: {},
  isHeldBy: null,
  // What is owed stays owed when a link ends.
  close: null,
  changes: null,
  timeline: null,
} as const;

export const invoicesKind = {
  ...OWED_TO_PRACTICE,
  root: invoices,
  tables: [invoices, packages, settlements, checkouts],
  routes: [...billingRoutes, ...feeRoutes, ...reportRoutes],
  join: (joining) => moveRows(joining, invoices),
  entries: entriesIn(invoices, {
    what: 'Invoice',
    name: sql`coalesce(${invoices.number}::text, 'draft')`,
    date: invoices.createdAt,
    where: HAS_NO_VISIT,
  }),
  async unjoin(unjoining) {
    const { db, record, chart } = unjoining;
    await giveBack(unjoining, invoices, and(HAS_NO_VISIT, leavingRows(unjoining, invoices)));
    await giveBack(unjoining, invoices, following(unjoining, invoices.visitId, appointments));
    await releaseStrangers(db, [record.patientId, chart.patientId]);
  },
  read: async ({ db, scope }) => (seesBilling(scope) ? readAccounts(db, scope) : []),
  omissions: (_, { scope }) =>
    seesBilling(scope) ? [] : ['Billing: left out, for lack of the right to see it.'],
  toExport,
  toFhir: (accounts, { scope }) => toFhirInvoices(scope.patientId, accounts),
} satisfies Kind<Account[]>;

/** A kind of its own, since its rows name their patient. They are read and exported with the invoices. */
export const ledgerKind = {
  ...OWED_TO_PRACTICE,
  root: ledgerEntries,
  tables: [ledgerEntries],
  routes: [],
  join: (joining) => moveRows(joining, ledgerEntries),
  entries: entriesIn(ledgerEntries, {
    what: 'Billing entry',
    name: sql`${JSON.stringify(ENTRY_KINDS)}::text::jsonb ->> ${ledgerEntries.kind}`,
    date: ledgerEntries.date,
    where: STANDS_ALONE,
  }),
  async unjoin(unjoining) {
    const { invoiceId, reversesId } = ledgerEntries;
    for (const which of [
      and(STANDS_ALONE, leavingRows(unjoining, ledgerEntries)),
      following(unjoining, invoiceId, invoices),
      following(unjoining, reversesId, ledgerEntries),
    ])
      await giveBack(unjoining, ledgerEntries, which);
    await reopenUnfunded(unjoining);
  },
  read: async () => null,
  omissions: () => [],
  toExport: () => ({ tables: {} }),
  toFhir: () => [],
} satisfies Kind<null>;
