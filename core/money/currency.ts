// Stored amounts depend on these, so they are fixed here after ISO 4217. A runtime's own figures change between versions.
const CODES_BY_DIGITS = {
  0: 'CLP ISK JPY KRW PYG RWF UGX VND XAF XOF XPF',
  2: 'AED ARS AUD BDT BRL CAD CHF CNY COP CRC CZK DKK DOP EGP EUR GBP GHS HKD HUF IDR ILS INR JMD KES LKR MAD MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RON RSD SAR SEK SGD THB TRY TTD TWD TZS UAH USD UYU ZAR',
  3: 'BHD IQD JOD KWD LYD OMR TND',
};

const DIGITS = new Map(
  Object.entries(CODES_BY_DIGITS).flatMap(([digits, codes]) =>
    codes.split(' ').map((code) => [code, Number(digits)] as const),
  ),
);

/** An ISO 4217 code, in capitals. */
export type Currency = string;

export const CURRENCIES: Currency[] = [...DIGITS.keys()].toSorted();

/** In minor units, for any one price, invoice or payment. */
export const MOST_AMOUNT = 1_000_000_000;

export function minorDigitsOf(currency: Currency): number {
  return DIGITS.get(currency) ?? 2;
}

/** "1234.50", for a spreadsheet or a field. */
export function plainAmount(amount: number, currency: Currency): string {
  const digits = minorDigitsOf(currency);
  return (amount / 10 ** digits).toFixed(digits);
}

/** "$1,234.50". */
export function formatAmount(amount: number, currency: Currency, { isBrief = false } = {}): string {
  const digits = minorDigitsOf(currency);
  return (amount / 10 ** digits).toLocaleString('en-US', {
    style: 'currency',
    currency,
    signDisplay: 'negative',
    minimumFractionDigits: isBrief && amount % 10 ** digits === 0 ? 0 : digits,
    maximumFractionDigits: digits,
  });
}
