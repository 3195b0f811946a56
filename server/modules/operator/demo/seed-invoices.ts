import { and, between, eq, inArray, notInArray } from 'drizzle-orm';
import type * as z from 'zod/mini';
import { billing } from '@core/care/invoices/contract';
import { feeFields, lineOf, type Fee } from '@core/care/invoices/fee-contract';
import type { LineFields } from '@core/care/invoices/invoice';
import type { PaymentMethod } from '@core/care/invoices/ledger';
import { RECENT_DAYS } from '@core/care/invoices/report-contract';
import { daysBetween } from '@core/time/calendar-date';
import { appointments } from '@server/db/schema/calendar';
import { readVisitTypes } from '@server/modules/care/calendar/visit-types';
import { appendPayment } from '@server/modules/care/invoices/append-entry';
import { saveFee } from '@server/modules/care/invoices/fees';
import { readProposals } from '@server/modules/care/invoices/proposals';
import { readLedger } from '@server/modules/care/invoices/read-ledger';
import { saveInvoice } from '@server/modules/care/invoices/write-invoices';
import { settleVisit } from '@server/modules/care/packages/settlements';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { atChart, dateAgo, momentAgo, type Cast, type Stage } from './stage';

interface Sale {
  patientId: string;
  daysAgo: number;
  lines: LineFields[];
  visitId?: string;
  /** In full, unless an amount is given. */
  paid?: { method: PaymentMethod; amount?: number };
}

async function sell(stage: Stage, { frontDesk }: Cast, sale: Sale): Promise<void> {
  const { patientId, daysAgo, paid, ...fields } = sale;
  const now = daysAgo > 0 ? momentAgo(stage, daysAgo) : stage.now;
  const { db } = stage;
  const { practiceId } = frontDesk;
  const posting = { db, practiceId, patientId, author: signatureOf(frontDesk), now };
  const { id, total } = await saveInvoice(posting, billing.createInvoice.body.parse(fields));
  if (!paid) return;
  const payment = { invoiceId: id, amount: total, ...paid };
  await appendPayment(posting, await readLedger(db, posting), payment);
}

const PAID_BY = ['card', 'card', 'cash', 'card', 'check', 'card', 'transfer'] as const;

/** The desk has kept up with the last month, but for the last two days and a few who have yet to pay. */
async function salesOfMonth(
  stage: Stage,
  { owner, nora }: Cast,
  prepaid: string[],
): Promise<Sale[]> {
  const within = and(
    notInArray(appointments.patientId, [nora.patientId, ...prepaid]),
    between(appointments.date, dateAgo(stage, RECENT_DAYS + 1), dateAgo(stage, 3)),
  );
  const all = { page: 1, pageSize: 500 };
  const { data } = await readProposals(stage.db, owner.practiceId, within, all);
  return data.map(({ patientId, visitId, date, line }, index) => ({
    patientId,
    visitId,
    daysAgo: daysBetween(date, dateAgo(stage, 0)),
    lines: [{ ...line, unitAmount: line.unitAmount || 15_000 }],
    paid: index % 20 === 1 ? undefined : { method: PAID_BY[index % PAID_BY.length] ?? 'card' },
  }));
}

/** The procedure codes are made up, since the real ones are licensed. */
export async function seedInvoices(stage: Stage, cast: Cast): Promise<void> {
  const { db } = stage;
  const { practiceId } = cast.owner;
  const add = (fee: z.input<typeof feeFields>): Promise<Fee> =>
    saveFee(db, practiceId, feeFields.parse(fee));
  const types = await readVisitTypes(db, practiceId);
  const idsOf = (name: string): string[] =>
    types.flatMap((type) => (type.name === name ? type.id : []));
  await add({
    name: 'Follow-up visit',
    kind: 'service',
    amount: 12_000,
    procedureCode: 'DEMO1',
    visitTypeIds: idsOf('Follow-up'),
  });
  await add({ name: 'Missed visit', kind: 'missed-visit', amount: 5000 });
  const vitamin = lineOf(
    await add({ name: 'Vitamin D3, 90 capsules', kind: 'product', amount: 1850, taxPercent: 5.5 }),
  );
  const six = lineOf(
    await add({
      name: 'Six nutrition visits',
      kind: 'package',
      amount: 42_000,
      visits: 6,
      visitTypeIds: idsOf('Nutrition'),
    }),
  );

  const { patientId } = cast.nora;
  const hers = eq(appointments.patientId, patientId);
  const { data } = await readProposals(db, practiceId, hers, { page: 1, pageSize: 4 });
  const prepaid = cast.panel.slice(1, 2);
  const sales: Sale[] = [
    ...(await salesOfMonth(stage, cast, prepaid)),
    ...data.map(({ visitId, line, date }, index): Sale => ({
      patientId,
      visitId,
      daysAgo: daysBetween(date, dateAgo(stage, 0)),
      lines: index === 0 ? [line, vitamin] : [line],
      paid: index === 0 ? undefined : { method: 'card' },
    })),
    ...cast.panel.slice(0, 2).map((id, index): Sale => ({
      patientId: id,
      daysAgo: index * 45,
      lines: [index === 0 ? vitamin : six],
      paid: index === 0 ? { method: 'cash' } : { method: 'check', amount: 21_000 },
    })),
  ];
  for (const sale of sales.toSorted((a, b) => b.daysAgo - a.daysAgo)) await sell(stage, cast, sale);

  const since = and(
    inArray(appointments.patientId, prepaid),
    between(appointments.date, dateAgo(stage, 45), dateAgo(stage, 0)),
  );
  const theirs = await readProposals(db, practiceId, since, { page: 1, pageSize: 6 });
  for (const visit of theirs.data.filter(({ coveredBy }) => coveredBy))
    await settleVisit(db, atChart(cast.frontDesk, visit.patientId), visit.visitId, 'package');
}
