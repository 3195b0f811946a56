import * as z from 'zod/mini';
import { id } from '@core/contract/shapes';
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

const MOST_CENTS = 10_000_000;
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
  /** Null where no price is shown. */
  priceCents: z.nullable(wholeBetween(0, MOST_CENTS)),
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

const PRICE = 'Enter a price in dollars and cents, such as 120 or 89.50';

/** People type dollars. */
export const visitTypeForm = z.extend(z.omit(visitTypeFields, { priceCents: true }), {
  price: z.nullable(z.number(PRICE).check(z.gte(0, PRICE), z.lte(MOST_CENTS / 100, PRICE))),
});

export function isOfferedBy(
  { providerIds, branchIds }: Pick<VisitTypeFields, 'providerIds' | 'branchIds'>,
  { providerId, branchId }: { providerId: string; branchId: string },
): boolean {
  return (
    (providerIds.length === 0 || providerIds.includes(providerId)) &&
    (branchIds.length === 0 || branchIds.includes(branchId))
  );
}
