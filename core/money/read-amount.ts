import * as z from 'zod/mini';
import { formatAmount, minorDigitsOf, MOST_AMOUNT, plainAmount, type Currency } from './currency';

// The whole part is plain or in threes under one mark, and the fraction follows a different mark.
const LAYOUTS = [
  /^(\d*)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^(\d+),(\d+)$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/,
  /^([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](\d+))?$/,
];

function withoutSymbol(text: string, currency: Currency): string {
  const symbols = (['symbol', 'narrowSymbol'] as const).map(
    (currencyDisplay) =>
      new Intl.NumberFormat('en-US', { style: 'currency', currency, currencyDisplay })
        .formatToParts(0)
        .find(({ type }) => type === 'currency')
        ?.value.toUpperCase() ?? currency,
  );
  for (const symbol of [currency, ...symbols]) {
    if (text.startsWith(symbol)) return text.slice(symbol.length).trim();
    if (text.endsWith(symbol)) return text.slice(0, -symbol.length).trim();
  }
  return text;
}

/** Reads what a person typed, in minor units. Text that could mean two amounts is refused, and nothing is rounded. */
export function readAmount(
  typed: string,
  currency: Currency,
): { amount: number } | { error: string } {
  const digits = minorDigitsOf(currency);
  const text = withoutSymbol(typed.normalize('NFKC').trim().toUpperCase(), currency);
  const readings = LAYOUTS.flatMap((layout) => {
    const [found, whole = '', fraction = ''] = layout.exec(text) ?? [];
    if (!found || fraction.length > digits) return [];
    return Number(whole.replace(/\D/g, '') + fraction.padEnd(digits, '0'));
  });
  const [amount, other] = new Set(readings);
  if (amount === undefined)
    return { error: `Enter an amount such as ${plainAmount(1250 * 10 ** digits, currency)}` };
  if (other !== undefined)
    return { error: `Type ${plainAmount(amount, currency)} or ${plainAmount(other, currency)}` };
  if (amount > MOST_AMOUNT)
    return { error: `Enter at most ${formatAmount(MOST_AMOUNT, currency)}` };
  return { amount };
}

/** The rule for a field. Its text stays as typed, and `amountIn` reads it. */
export function typedAmount(
  currency: Currency,
  { mayBeBlank = false } = {},
): z.ZodMiniString<string> {
  return z.string().check(
    z.superRefine((text, context) => {
      const read = readAmount(text, currency);
      if ('error' in read && !(mayBeBlank && text.trim() === '')) context.addIssue(read.error);
    }),
  );
}

/** Null for text that is blank or cannot be read. */
export function amountIn(typed: string, currency: Currency): number | null {
  const read = readAmount(typed, currency);
  return 'amount' in read ? read.amount : null;
}
