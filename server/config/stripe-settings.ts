import * as z from 'zod/mini';
import { StartupError } from './startup-error';
import { allOrNone, matching, readVariables } from './variables';

const signingSecret = matching(
  /^whsec_\S+$/,
  "set it to the webhook's signing secret, which starts with whsec_",
);

const environment = z.partial(
  z.object({
    STRIPE_SECRET_KEY: matching(
      /^[sr]k_\w+$/,
      'set it to a secret or restricted key, which starts with sk_ or rk_',
    ),
    STRIPE_WEBHOOK_SECRET: signingSecret,
    STRIPE_CONNECT_WEBHOOK_SECRET: signingSecret,
    STRIPE_PRICE_IDS: matching(
      /^ *price_\w+ *(, *price_\w+ *)*$/,
      'set it to the IDs of prices, which start with price_, with commas between them',
    ),
  }),
);

interface Keys {
  secretKey: string;
  webhookSecret: string;
}

export interface SubscriptionSettings extends Keys {
  /** The plans on offer, in the order in which they are shown. */
  priceIds: string[];
}

export interface StripeSettings {
  /** Without it, practices pay nothing. */
  stripe?: SubscriptionSettings;
  /** Without it, patients cannot pay online. */
  stripeConnect?: Keys;
}

export function readStripeSettings(variables: NodeJS.ProcessEnv): StripeSettings {
  const { STRIPE_CONNECT_WEBHOOK_SECRET: connectSecret, ...rest } = readVariables(
    environment,
    variables,
  );
  const required = allOrNone(rest, 'billing');
  if (!required && connectSecret)
    throw new StartupError(
      'STRIPE_SECRET_KEY is missing: online payments need it as well as STRIPE_CONNECT_WEBHOOK_SECRET.',
    );
  if (!required) return {};
  const secretKey = required('STRIPE_SECRET_KEY');
  const stripeConnect = connectSecret ? { secretKey, webhookSecret: connectSecret } : undefined;
  if (stripeConnect && !rest.STRIPE_WEBHOOK_SECRET && !rest.STRIPE_PRICE_IDS)
    return { stripeConnect };
  const webhookSecret = required('STRIPE_WEBHOOK_SECRET');
  const priceIds = [...new Set(required('STRIPE_PRICE_IDS').trim().split(/ *, */))];
  return { stripe: { secretKey, webhookSecret, priceIds }, stripeConnect };
}
