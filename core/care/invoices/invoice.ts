import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
import { MOST_AMOUNT } from '@core/money/currency';
import { atMost, blankable, requiredLine } from '@core/rules/text';

export const INVOICE_STATUSES = {
  draft: 'Draft',
  open: 'Open',
  paid: 'Paid',
  credited: 'Credited',
  void: 'Void',
} as const;

export type InvoiceStatus = keyof typeof INVOICE_STATUSES;

/** Why a visit is charged for. */
export const OCCASIONS = {
  visit: 'Visit',
  'late-cancellation': 'Late cancellation',
  'missed-visit': 'Missed visit',
} as const;

export type Occasion = keyof typeof OCCASIONS;

export const MOST_LINES = 100;

export function minorUnits(least: number): z.ZodMiniInt {
  const message = `Enter a whole number of minor units, such as cents, from ${least} to ${MOST_AMOUNT.toLocaleString('en-US')}`;
  return z.int(message).check(z.gte(least, message), z.lte(MOST_AMOUNT, message));
}

const PERCENT = 'Enter a percentage from 0 to 100, with at most four decimals';

export const percent = z.number(PERCENT).check(
  z.gte(0, PERCENT),
  z.lte(100, PERCENT),
  z.refine((value) => Number(value.toFixed(4)) === value, PERCENT),
);

const QUANTITY = 'Enter a whole number from 1 to 10,000';

const quantity = z.int(QUANTITY).check(z.gte(1, QUANTITY), z.lte(10_000, QUANTITY));

export const procedureCode = blankable(atMost(20));

export const lineFields = z.object({
  description: requiredLine('Say what is charged for'),
  quantity,
  unitAmount: minorUnits(0),
  discountPercent: z._default(percent, 0),
  /** Off the whole line, after the percentage. */
  discountAmount: z._default(minorUnits(0), 0),
  taxPercent: z._default(percent, 0),
  procedureCode: z._default(procedureCode, null),
  /** The fee that it was made from. A package's fee sells that package. */
  feeId: z._default(z.nullable(id), null),
});

export type LineFields = z.output<typeof lineFields>;

export interface Sums {
  subtotal: number;
  discount: number;
  tax: number;
  total: number;
}

export type Line = LineFields & Sums;

/** `amount × part ÷ whole` to the nearest minor unit, with a half going up. Exact at any size. */
export function shareOf(amount: number, part: number, whole: number): number {
  if (whole === 0) return 0;
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

function percentOf(amount: number, rate: number): number {
  return shareOf(amount, Math.round(rate * 10_000), 1_000_000);
}

/** Each line is rounded by itself: first its discount, then the tax on what is left. */
export function priceLine(line: LineFields): Line {
  const subtotal = line.quantity * line.unitAmount;
  const discount = percentOf(subtotal, line.discountPercent) + line.discountAmount;
  const tax = percentOf(Math.max(subtotal - discount, 0), line.taxPercent);
  return { ...line, subtotal, discount, tax, total: subtotal - discount + tax };
}

export function sumOf<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}

export function sumsOf(lines: Sums[]): Sums {
  return {
    subtotal: sumOf(lines, 'subtotal'),
    discount: sumOf(lines, 'discount'),
    tax: sumOf(lines, 'tax'),
    total: sumOf(lines, 'total'),
  };
}

export function nameInvoice({ number }: { number: number | null }): string {
  return number === null ? 'Draft invoice' : `Invoice ${number}`;
}
