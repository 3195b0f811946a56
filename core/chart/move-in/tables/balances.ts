import { BadRow } from '@core/chart/patients/list-cells';
import { formatAmount, type Currency } from '@core/money/currency';
import { readAmount } from '@core/money/read-amount';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Cells } from './cells';
import { toChartRow, WHO, type ChartRow } from './chart-row';
import { oneRowEach } from './one-row-each';
import { byHeadings, type TableKind } from './table-kind';

const FIELDS = {
  ...WHO,
  amount: {
    label: 'Amount owed',
    headings:
      '(?:opening|patient|client)balance (?:account|current|outstanding|total)?balance(?:due)? (?:amount|total)?(?:owed|owing|due|outstanding) amount debit',
  },
  credit: { label: 'Credit', headings: '(?:unapplied|account)?credits?(?:balance)?' },
  date: { label: 'Owed since', headings: '(?:owed)?since asof(?:date)? (?:balance|due)?date' },
  currency: { label: 'Currency, as a check', headings: 'currency' },
};

type Field = keyof typeof FIELDS;

export interface OpeningBalance {
  /** In minor units, and negative for credit. */
  amount: number;
  date: CalendarDate | undefined;
}

// The ways in which accounts write a credit: (5.00), -5.00, 5.00- and 5.00 CR, with a symbol on either side of the mark.
const CREDIT = [
  /^([^\d()]*)\(([^()]*)\)([^\d()]*)$/,
  /^([^\d-]*)-(.*)()$/,
  /^()(.*\d[^\d-]*)-()$/,
  /^()(.*?) ?CR()$/i,
];

function amountIn(cells: Cells<Field>, field: Field, currency: Currency): number {
  const text = cells.take(field).replace(/[−–]/g, '-');
  if (text === '') return 0;
  const marked = CREDIT.map((pattern) => pattern.exec(text)).find(Boolean);
  // Databases give money four decimals.
  const bare = (marked?.slice(1).join('') ?? text.replace(/^\+| ?DR$/i, '')).replace(
    /(?<=\.\d\d)00$/,
    '',
  );
  const read = /\d/.test(bare) ? readAmount(bare, currency) : { error: '' };
  if ('error' in read) throw cells.refuse(field, `is not plainly an amount in ${currency}`);
  return marked ? 0 - read.amount : read.amount;
}

export function balancesTable(
  currency: Currency,
  today: CalendarDate,
): TableKind<Field, ChartRow<OpeningBalance>> {
  // Two open invoices may well be of the same amount, so no row repeats another.
  const ids = oneRowEach<Field>(
    ({ row }) => String(row.number),
    'Add up each patient’s amounts into one row',
  );
  return {
    ...byHeadings(FIELDS),
    needs: [['oldId'], ['amount', 'credit']],
    dates: ['date'],
    worded: [],
    survey: ids.note,
    reader: () => (cells) => {
      ids.check(cells);
      if (![currency, ''].includes(cells.take('currency').toUpperCase()))
        throw cells.refuse('currency', `is not the practice’s, which is ${currency}`);
      const [owed, credit] = [
        amountIn(cells, 'amount', currency),
        Math.abs(amountIn(cells, 'credit', currency)),
      ];
      if (owed < 0 && credit > 0)
        throw new BadRow('Both of its amounts are credit, and one may include the other');
      const amount = owed - credit;
      if (amount === 0) throw new BadRow('It has no amount, or nothing is owed');
      const date = cells.takeDate('date');
      const summary = `${amount > 0 ? 'Owes' : 'Has a credit of'} ${formatAmount(Math.abs(amount), currency)}`;
      // A patient has one opening balance, so a later file with another amount must not add to it.
      return toChartRow(
        cells,
        summary,
        { amount, date: date && date <= today ? date : undefined },
        null,
      );
    },
  };
}
