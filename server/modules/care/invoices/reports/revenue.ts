import { eq, sql } from 'drizzle-orm';
import { shareOf, sumOf, type Line } from '@core/care/invoices/invoice';
import type { Revenue } from '@core/care/invoices/report-contract';
import { plainAmount } from '@core/money/currency';
import type { Database } from '@server/db/database';
import { invoices, ledgerEntries } from '@server/db/schema/invoices';
import { csvOfAmounts } from '@server/modules/record/kind/csv-table';
import type { Books } from '../books';
import { checkedPeriod, entriesOf, type Period } from './period';

type Row = Revenue['rows'][number];

/**
 * Over the lines in proportion, after `before` has been spread over them. It is the running sums
 * that are rounded, so the parts add up to the amount, and all that is taken back to the charge.
 */
function spread(
  amount: number,
  before: number,
  lines: Line[],
): { line: Line; total: number; tax: number }[] {
  const whole = sumOf(lines, 'total');
  return lines.map((line, index) => {
    const above = sumOf(lines.slice(0, index), 'total');
    const partOf = (sum: number): number =>
      shareOf(sum, above + line.total, whole) - shareOf(sum, above, whole);
    const taxIn = (part: number): number => shareOf(part, line.tax, line.total);
    const [from, to] = [partOf(before), partOf(before + amount)];
    return { line, total: to - from, tax: taxIn(to) - taxIn(from) };
  });
}

const CREDITED_BEFORE = sql<number>`case when ${ledgerEntries.kind} = 'charge' then 0 else (
  select coalesce(-sum(earlier.amount), 0)::int from ${ledgerEntries} earlier
  where earlier.invoice_id = ${ledgerEntries.invoiceId} and earlier.kind = 'credit-note'
    and earlier.position < ${ledgerEntries.position}) end`;

function inReadingOrder(a: Row, b: Row): number {
  return (
    Number(a.providerName === null) - Number(b.providerName === null) ||
    (a.providerName ?? '').localeCompare(b.providerName ?? '') ||
    b.total - a.total
  );
}

/** A void or a credit note counts on its own day, so the figures of a past period never change. */
export async function readRevenue(
  db: Database,
  practiceId: string,
  { currency, today }: Books,
  { from, to = today }: Partial<Period>,
): Promise<Revenue> {
  const period = checkedPeriod(from ?? `${to.slice(0, 8)}01`, to);
  const entries = await db
    .select({
      kind: ledgerEntries.kind,
      amount: ledgerEntries.amount,
      credited: CREDITED_BEFORE,
      providerId: invoices.providerId,
      providerName: invoices.providerName,
      lines: invoices.lines,
    })
    .from(ledgerEntries)
    .innerJoin(invoices, eq(invoices.id, ledgerEntries.invoiceId))
    .where(entriesOf(practiceId, ['charge', 'void', 'credit-note'], period))
    .orderBy(ledgerEntries.position);

  const rows = new Map<string, Row>();
  for (const { kind, amount, credited, providerId, providerName, lines } of entries) {
    const sign = kind === 'charge' ? 1 : -1;
    for (const { line, total, tax } of spread(Math.abs(amount), credited, lines)) {
      const { description: service, procedureCode } = line;
      const key = JSON.stringify([providerId, service.toLowerCase(), procedureCode]);
      const before = rows.get(key) ?? { quantity: 0, revenue: 0, tax: 0, total: 0 };
      rows.set(key, {
        providerName,
        service,
        procedureCode,
        quantity: before.quantity + (kind === 'credit-note' ? 0 : sign * line.quantity),
        revenue: before.revenue + sign * (total - tax),
        tax: before.tax + sign * tax,
        total: before.total + sign * total,
      });
    }
  }
  const standing = [...rows.values()].filter(({ quantity, total }) => quantity || total);
  return { currency, ...period, rows: standing.toSorted(inReadingOrder) };
}

export function revenueCsv({ currency, from, to, rows }: Revenue): string {
  return csvOfAmounts(rows, {
    From: () => from,
    To: () => to,
    Provider: ({ providerName }) => providerName,
    Service: ({ service }) => service,
    'Procedure code': ({ procedureCode }) => procedureCode,
    Quantity: ({ quantity }) => quantity,
    Revenue: ({ revenue }) => plainAmount(revenue, currency),
    Tax: ({ tax }) => plainAmount(tax, currency),
    Total: ({ total }) => plainAmount(total, currency),
    Currency: () => currency,
  });
}
