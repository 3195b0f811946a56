import * as z from 'zod/mini';

/** An amount in the currency's minor unit, with its ISO 4217 code in lower case, as Stripe has both. */
export const money = z.object({ amount: z.number(), currency: z.string() });

export type Money = z.output<typeof money>;

export function formatMoney({ amount, currency }: Money): string {
  const format = new Intl.NumberFormat('en-US', { style: 'currency', currency });
  // A yen has no minor unit, and a dinar has a thousand.
  const decimals = format.resolvedOptions().maximumFractionDigits ?? 2;
  return format.format(amount / 10 ** decimals);
}
