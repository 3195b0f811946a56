import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
import { MOST_AMOUNT, type Currency } from '@core/money/currency';
import { typedAmount } from '@core/money/read-amount';
import { oneOf } from '@core/rules/choice';
import { atMost, requiredText } from '@core/rules/text';

/** A fixed set, so that text can be read on each. */
export const VISIT_COLOURS = {
  blue: 'Blue',
  teal: 'Teal',
  green: 'Green',
  yellow: 'Yellow',
  orange: 'Orange',
  pink: 'Pink',
  purple: 'Purple',
  grey: 'Grey',
} as const;

export type VisitColour = keyof typeof VISIT_COLOURS;

export const BOOKERS = {
  staff: 'Staff only',
  patients: 'Staff, and current patients in the app',
  anyone: 'Anyone, including new patients',
} as const;

export type Bookers = keyof typeof BOOKERS;

const MOST_LISTED = 200;

export function wholeBetween(least: number, most: number): z.ZodMiniInt {
  const message = `Enter a whole number from ${least} to ${most.toLocaleString('en-US')}`;
  return z.int(message).check(z.gte(least, message), z.lte(most, message));
}

const ids = z
  .array(id, 'Enter a list of ids')
  .check(z.maxLength(MOST_LISTED, `Choose at most ${MOST_LISTED}`));

export const visitTypeFields = z.object({
  name: requiredText('Name the visit type').check(atMost(60)),
  minutes: wholeBetween(5, 480),
  /** Kept free for the provider after the visit. */
  bufferMinutes: wholeBetween(0, 120),
  colour: oneOf(VISIT_COLOURS),
  /** In the minor unit of the practice's currency. Null where no price is shown. */
  priceCents: z.nullable(wholeBetween(0, MOST_AMOUNT)),
  isVideo: z.boolean('Say whether it is a video visit'),
  /** Empty for every provider. */
  providerIds: ids,
  /** Empty for every branch. */
  branchIds: ids,
  bookedBy: oneOf(BOOKERS),
  formIds: ids,
  /** It can no longer be booked, and the visits that have it keep it. */
  isRetired: z.boolean('Say whether it is retired'),
});

export type VisitTypeFields = z.output<typeof visitTypeFields>;

export type VisitTypeForm = Omit<VisitTypeFields, 'priceCents'> & { price: string };

export function visitTypeForm(currency: Currency): z.ZodMiniType<VisitTypeForm, VisitTypeForm> {
  return z.extend(z.omit(visitTypeFields, { priceCents: true }), {
    price: typedAmount(currency, { mayBeBlank: true }),
  });
}

export function isOfferedBy(
  { providerIds, branchIds }: Pick<VisitTypeFields, 'providerIds' | 'branchIds'>,
  { providerId, branchId }: { providerId: string; branchId: string },
): boolean {
  return (
    (providerIds.length === 0 || providerIds.includes(providerId)) &&
    (branchIds.length === 0 || branchIds.includes(branchId))
  );
}
