// The papers that hold no diagnosis, and so are open to everyone who may bill.
import { nameInvoice } from '@core/care/invoices/invoice';
import { balanceOf, ENTRY_KINDS, METHODS, movesCredit } from '@core/care/invoices/ledger';
import type { Account, Invoice, LedgerEntry } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';
import type { CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { Sheet } from '@server/services/pdf/sheet';
import { table, toSheet, totals } from './layout';
import type { Parties } from './parties';

function owing(label: string, owed: number): [string, number] {
  return owed < 0 ? [`${label}, in your favor`, -owed] : [label, owed];
}

function invoiceOf({ invoices }: Account, { invoiceId }: LedgerEntry): Invoice | undefined {
  return invoices.find(({ id }) => id === invoiceId);
}

/** `credit` is the account's, which a patient must not be led to pay a second time. */
export function invoiceSheet(parties: Parties, invoice: Invoice, credit: number, now: Date): Sheet {
  const { currency, status, issuedOn, serviceDate, lines, discount, tax, credited, paid, due } =
    invoice;
  const money = (amount: number): string => formatAmount(amount, currency);
  const isVoid = status === 'void';
  const rows = lines.map((line) => [
    [
      line.description,
      line.discount > 0 && `Discount of ${money(line.discount)}`,
      line.tax > 0 && `Tax of ${money(line.tax)}, at ${line.taxPercent}%`,
    ]
      .filter(Boolean)
      .join('\n'),
    String(line.quantity),
    money(line.unitAmount),
    money(line.subtotal),
  ]);
  return toSheet({
    title: nameInvoice(invoice) + (isVoid ? ' (void)' : ''),
    parties,
    facts: [
      ['Issued on', issuedOn && formatDate(issuedOn)],
      ['Date of service', serviceDate && formatDate(serviceDate)],
      ['Provider', invoice.providerName],
    ],
    body: [
      ...table(
        [
          ['Description', 0.46],
          ['Quantity', 0.12, true],
          ['Price', 0.2, true],
          ['Amount', 0.22, true],
        ],
        rows,
      ),
      ...totals(currency, [
        discount > 0 && ['Discounts', -discount],
        tax > 0 && ['Tax', tax],
        ['Total', invoice.total],
        !isVoid && credited > 0 && ['Credited', -credited],
        paid > 0 && ['Paid', -paid],
        ['Due', due],
      ]),
    ],
    notes: [
      isVoid && 'This invoice is void, and nothing is owed on it.',
      due > 0 &&
        credit > 0 &&
        `Your account also has ${money(credit)} of credit, which is not counted here.`,
      invoice.note,
      parties.practice.paymentNote,
    ],
    now,
  });
}

export function receiptSheet(
  parties: Parties,
  account: Account,
  entry: LedgerEntry,
  now: Date,
): Sheet {
  const { entries, currency } = account;
  const isRefund = entry.kind === 'refund';
  const invoice = invoiceOf(account, entry);
  // A receipt for money that went back must not pass for proof of payment.
  const refunds = entries.filter(({ reversesId }) => reversesId === entry.id);
  return toSheet({
    title: isRefund ? 'Refund receipt' : 'Receipt',
    parties,
    facts: [
      [isRefund ? 'Refunded' : 'Received', formatAmount(Math.abs(entry.amount), currency)],
      ['Date', formatDate(entry.date)],
      ['Method', entry.method && METHODS[entry.method]],
      ['For', invoice ? nameInvoice(invoice) : 'The account'],
      ['Reference', entry.id],
    ],
    body: [],
    notes: refunds.map(
      ({ amount, date }) =>
        `${formatAmount(amount, currency)} of this was refunded on ${formatDate(date)}.`,
    ),
    now,
  });
}

interface Period {
  from?: CalendarDate;
  to: CalendarDate;
}

export function statementSheet(
  parties: Parties,
  account: Account,
  { from, to }: Period,
  now: Date,
): Sheet {
  const { currency } = account;
  const money = (amount: number): string => formatAmount(amount, currency);
  // An opening balance is dated before it was recorded. Using credit moves no money.
  const entries = account.entries
    .filter((entry) => !movesCredit(entry) && entry.date <= to)
    .toSorted((a, b) => a.date.localeCompare(b.date));
  const earlier = entries.filter(({ date }) => from && date < from);
  let { owed } = balanceOf(earlier);
  const rows = from ? [[formatDate(from), 'Brought forward', '', money(owed)]] : [];
  for (const entry of entries.slice(earlier.length)) {
    const invoice = invoiceOf(account, entry);
    const what = [
      ENTRY_KINDS[entry.kind],
      entry.method && METHODS[entry.method],
      invoice && nameInvoice(invoice),
    ];
    owed += entry.amount;
    rows.push([
      formatDate(entry.date),
      what.filter(Boolean).join(' · '),
      money(entry.amount),
      money(owed),
    ]);
  }
  return toSheet({
    title: 'Statement',
    parties,
    facts: [
      ['Period', from ? `${formatDate(from)} to ${formatDate(to)}` : `Up to ${formatDate(to)}`],
    ],
    body: [
      ...table(
        [
          ['Date', 0.18],
          ['Entry', 0.4],
          ['Amount', 0.2, true],
          ['Balance', 0.22, true],
        ],
        rows,
      ),
      ...totals(currency, [owing('Balance', owed)]),
    ],
    notes: [parties.practice.paymentNote],
    now,
  });
}
