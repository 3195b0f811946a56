import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints } from '@core/contract/endpoint';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { done, id } from '@core/contract/shapes';
import { CURRENCIES } from '@core/money/currency';
import { oneOf } from '@core/rules/choice';
import { atMost, requiredText } from '@core/rules/text';
import { minorUnits, percent, procedureCode, type LineFields } from './invoice';

export const FEE_KINDS = {
  service: 'Service',
  product: 'Product',
  package: 'Package of visits',
  'late-cancellation': 'Late cancellation',
  'missed-visit': 'Missed visit',
} as const;

export type FeeKind = keyof typeof FEE_KINDS;

const VISITS = 'Enter a whole number of visits from 1 to 500';

export const feeFields = z.object({
  name: requiredText('Name the fee').check(atMost(120)),
  kind: oneOf(FEE_KINDS),
  amount: minorUnits(0),
  taxPercent: z._default(percent, 0),
  procedureCode: z._default(procedureCode, null),
  /** The visits that propose a service, or that a package covers. A package that names none covers all. */
  visitTypeIds: z._default(
    z.array(id, 'Enter a list of ids').check(z.maxLength(200, 'Choose at most 200')),
    [],
  ),
  /** How many a package holds. */
  visits: z._default(z.nullable(z.int(VISITS).check(z.gte(1, VISITS), z.lte(500, VISITS))), null),
  isRetired: z._default(z.boolean('Say whether it is retired'), false),
});

export type FeeFields = z.output<typeof feeFields>;

const fee = z.extend(feeFields, { id, ...versioned });

export type Fee = z.output<typeof fee>;

export function lineOf(from: Fee): LineFields {
  return {
    description: from.name,
    quantity: 1,
    unitAmount: from.amount,
    discountPercent: 0,
    discountAmount: 0,
    taxPercent: from.taxPercent,
    procedureCode: from.procedureCode,
    feeId: from.id,
  };
}

const feeList = z.object({
  currency: z.string(),
  /** An invoice or a payment has been recorded in it. */
  isCurrencyFixed: z.boolean(),
  data: z.array(fee),
  visitTypes: z.array(z.object({ id, name: z.string() })),
  providers: z.array(z.object({ id, name: z.string() })),
});

export type FeeList = z.output<typeof feeList>;

const access = staffWith('patient-billing');

export const fees = endpoints(
  { chapter: 'Patient billing', subject: 'fees' },
  {
    listFees: {
      method: 'GET',
      path: '/billing/fees',
      summary:
        "The practice's currency and fees, and the visit types and providers that billing can name",
      access,
      response: feeList,
    },
    createFee: {
      method: 'POST',
      path: '/billing/fees',
      summary: 'Add a service, a product, a package, or the fee for a late or missed visit',
      access,
      body: feeFields,
      response: fee,
    },
    updateFee: {
      method: 'PUT',
      keyed: true,
      path: '/billing/fees/{feeId}',
      summary: 'Change or retire a fee. Invoices keep what it was.',
      access,
      body: z.extend(feeFields, againstVersion),
      response: fee,
    },
    setCurrency: {
      method: 'PUT',
      path: '/practice/currency',
      summary: 'Change the currency, until money is recorded. A price of 120 stays a price of 120.',
      access: staffWith('manage-practice'),
      body: z.object({
        currency: z.enum(CURRENCIES, 'Choose a currency by its code, such as USD'),
      }),
      response: done,
    },
  },
);
