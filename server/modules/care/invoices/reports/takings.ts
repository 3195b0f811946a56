import { eq, sql } from 'drizzle-orm';
import { sumOf } from '@core/care/invoices/invoice';
import { METHODS, type PaymentMethod } from '@core/care/invoices/ledger';
import type { Takings } from '@core/care/invoices/report-contract';
import { plainAmount } from '@core/money/currency';
import { fullName } from '@core/people/name';
import { codesOf } from '@core/rules/choice';
import type { Database } from '@server/db/database';
import { ledgerEntries } from '@server/db/schema/invoices';
import { patients } from '@server/db/schema/patients';
import { NAME } from '@server/modules/practice/panel/panel';
import { csvOfAmounts } from '@server/modules/record/kind/csv-table';
import type { Books } from '../books';
import { checkedPeriod, entriesOf, type Period } from './period';

export async function readTakings(
  db: Database,
  practiceId: string,
  { currency, timeZone, today }: Books,
  { from, to }: Partial<Period>,
): Promise<Takings> {
  const period = checkedPeriod(from ?? to ?? today, to ?? from ?? today);
  const { id, patientId, date, authorName } = ledgerEntries;
  const rows = await db
    .select({
      id,
      patientId,
      date,
      authorName,
      patient: NAME,
      method: sql<PaymentMethod>`${ledgerEntries.method}`,
      amount: sql<number>`-${ledgerEntries.amount}`,
    })
    .from(ledgerEntries)
    .innerJoin(patients, eq(patients.id, patientId))
    .where(entriesOf(practiceId, ['payment', 'refund'], period))
    .orderBy(ledgerEntries.position);
  const methods = codesOf(METHODS).map((method) => {
    const own = rows.filter((row) => row.method === method);
    const incoming = own.filter(({ amount }) => amount > 0);
    const [received, net] = [sumOf(incoming, 'amount'), sumOf(own, 'amount')];
    return { method, received, refunded: received - net, net };
  });
  const payments = rows.map(({ patient, ...row }) => ({ ...row, patientName: fullName(patient) }));
  return { currency, timeZone, ...period, methods, payments };
}

export function takingsCsv({ currency, from, to, methods }: Takings): string {
  return csvOfAmounts(methods, {
    From: () => from,
    To: () => to,
    Method: ({ method }) => METHODS[method],
    Received: ({ received }) => plainAmount(received, currency),
    Refunded: ({ refunded }) => plainAmount(refunded, currency),
    Net: ({ net }) => plainAmount(net, currency),
    Currency: () => currency,
  });
}
