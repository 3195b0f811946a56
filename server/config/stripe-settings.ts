import * as z from 'zod/mini';
import { allOrNone, matching, readVariables } from './variables';

const environment = z.partial(
  z.object({
    STRIPE_SECRET_KEY: matching(
      /^[sr]k_\w+$/,
      'set it to a secret or restricted key, which starts with sk_ or rk_',
    ),
    STRIPE_WEBHOOK_SECRET: matching(
      /^whsec_\S+$/,
      "set it to the webhook's signing secret, which starts with whsec_",
    ),
    STRIPE_PRICE_IDS: matching(
      /^ *price_\w+ *(, *price_\w+ *)*$/,
      'set it to the IDs of prices, which start with price_, with commas between them',
    ),
  }),
);

export interface StripeSettings {
  secretKey: string;
  webhookSecret: string;
  /** The plans on offer, in the order in which they are shown. */
  priceIds: string[];
}

/** Undefined when billing is off. */
export function readStripeSettings(variables: NodeJS.ProcessEnv): StripeSettings | undefined {
  const required = allOrNone(readVariables(environment, variables), 'billing');
  if (!required) return undefined;
  return {
    secretKey: required('STRIPE_SECRET_KEY'),
    webhookSecret: required('STRIPE_WEBHOOK_SECRET'),
    priceIds: [...new Set(required('STRIPE_PRICE_IDS').trim().split(/ *, */))],
  };
}
