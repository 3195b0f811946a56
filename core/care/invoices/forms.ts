import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
import { plainAmount, type Currency } from '@core/money/currency';
import { amountIn, typedAmount } from '@core/money/read-amount';
import { oneOf } from '@core/rules/choice';
import { optionalDate } from '@core/rules/date';
import { atMost, blankable, LINE_LENGTH } from '@core/rules/text';
import { feeFields, type FeeFields } from './fee-contract';
import { lineFields, priceLine, type LineFields } from './invoice';
import { DESK_METHODS } from './ledger';

// The forms keep amounts and percentages as they were typed.

type Form<Values> = z.ZodMiniType<Values, Values>;

/** Blank is 0. Null for text that is no percentage. */
function percentIn(typed: string): number | null {
  const [, figure] = /^\s*(\d{1,3}(?:[.,]\d{1,4})?|)\s*%?\s*$/.exec(typed) ?? [];
  const value = Number(figure?.replace(',', '.'));
  return value <= 100 ? value : null;
}

const typedPercent = z
  .string()
  .check(z.refine((text) => percentIn(text) !== null, 'Enter a percentage, such as 8.25'));

function typePercent(value: number): string {
  return value === 0 ? '' : String(value);
}

type Discount = Pick<LineFields, 'discountPercent' | 'discountAmount'>;

/** "10%" or "15.00". */
function discountIn(typed: string, currency: Currency): Discount | null {
  const isPercent = typed.includes('%') || typed.trim() === '';
  const value = isPercent ? percentIn(typed) : amountIn(typed, currency);
  if (value === null) return null;
  return { discountPercent: isPercent ? value : 0, discountAmount: isPercent ? 0 : value };
}

export type TypedLine = Pick<LineFields, 'description' | 'quantity' | 'procedureCode' | 'feeId'> &
  Record<'price' | 'discount' | 'tax', string>;

export const BLANK_LINE: TypedLine = {
  description: '',
  quantity: 1,
  price: '',
  discount: '',
  tax: '',
  procedureCode: null,
  feeId: null,
};

export function typeLine(line: LineFields, currency: Currency): TypedLine {
  const { description, quantity, procedureCode, feeId, discountPercent, discountAmount } = line;
  const percent = discountPercent === 0 ? '' : `${discountPercent}%`;
  return {
    description,
    quantity,
    procedureCode,
    feeId,
    price: plainAmount(line.unitAmount, currency),
    discount: discountAmount === 0 ? percent : plainAmount(priceLine(line).discount, currency),
    tax: typePercent(line.taxPercent),
  };
}

/** Null while one of its figures cannot be read. */
export function readLine(typed: TypedLine, currency: Currency): LineFields | null {
  const { price, discount, tax, ...line } = typed;
  const [unitAmount, taxPercent] = [amountIn(price, currency), percentIn(tax)];
  const off = discountIn(discount, currency);
  if (unitAmount === null || taxPercent === null || !off || !Number.isSafeInteger(line.quantity))
    return null;
  return { ...line, ...off, unitAmount, taxPercent };
}

function lineForm(currency: Currency): Form<TypedLine> {
  const isReadable = (text: string): boolean => discountIn(text, currency) !== null;
  function isWithinPrice(typed: TypedLine): boolean {
    const line = readLine(typed, currency);
    return !line || priceLine(line).total >= 0;
  }
  return z
    .extend(z.pick(lineFields, { description: true, quantity: true }), {
      procedureCode: blankable(atMost(20)),
      feeId: z.nullable(id),
      price: typedAmount(currency),
      discount: z.string().check(z.refine(isReadable, 'Enter an amount, or a percentage with %')),
      tax: typedPercent,
    })
    .check(
      z.refine(isWithinPrice, { path: ['discount'], error: 'The discount is more than the price' }),
    );
}

export interface InvoiceForm {
  lines: TypedLine[];
  note: string | null;
  providerId: string | null;
  serviceDate: string | null;
}

export function invoiceForm(currency: Currency): Form<InvoiceForm> {
  return z.object({
    lines: z.array(lineForm(currency)).check(z.minLength(1, 'Add at least one line')),
    note: blankable(atMost(1000)),
    providerId: z.nullable(id),
    serviceDate: optionalDate(),
  });
}

export interface AmountForm {
  amount: string;
  method: keyof typeof DESK_METHODS | null;
  reason: string;
}

/** Money that changes hands has a method. Anything else that changes a balance has a reason. */
export function amountForm(currency: Currency, changesHands: boolean): Form<AmountForm> {
  return z.object({
    amount: typedAmount(currency).check(
      z.refine((text) => amountIn(text, currency) !== 0, 'Enter more than 0'),
    ),
    method: z
      .nullable(oneOf(DESK_METHODS))
      .check(z.refine((method) => !changesHands || method !== null, 'Choose the method')),
    reason: z
      .string()
      .check(z.trim(), z.minLength(changesHands ? 0 : 1, 'Give the reason'), atMost(LINE_LENGTH)),
  });
}

export type FeeForm = Omit<FeeFields, 'amount' | 'taxPercent'> & Record<'price' | 'tax', string>;

export function feeForm(currency: Currency): Form<FeeForm> {
  const { name, kind, visits, visitTypeIds, procedureCode } = feeFields.shape;
  return z.object({
    name,
    kind,
    visits: visits.def.innerType,
    visitTypeIds: visitTypeIds.def.innerType,
    procedureCode: procedureCode.def.innerType,
    isRetired: z.boolean(),
    price: typedAmount(currency),
    tax: typedPercent,
  });
}

export function typeFee({ amount, taxPercent, ...fee }: FeeFields, currency: Currency): FeeForm {
  return { ...fee, price: plainAmount(amount, currency), tax: typePercent(taxPercent) };
}

/** For values that the form has accepted. */
export function readFee({ price, tax, ...fee }: FeeForm, currency: Currency): FeeFields {
  return { ...fee, amount: amountIn(price, currency) ?? 0, taxPercent: percentIn(tax) ?? 0 };
}
