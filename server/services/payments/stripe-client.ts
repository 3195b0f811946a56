import type Stripe from 'stripe';
import { Unavailable } from '../unavailable';

const TIMEOUT_MS = 8000;

export interface ClientOptions {
  secretKey: string;
  webhookSecret: string;
  /** Takes the place of Stripe's API. */
  standInUrl?: string;
  timeoutMs?: number;
}

interface StripeClient {
  /** Any error of Stripe's that the question lets through becomes `Unavailable`. */
  ask: <Answer>(question: (stripe: Stripe) => Promise<Answer>) => Promise<Answer>;
  /** Null unless it is signed and recent. */
  readSigned: (body: Uint8Array, signature: string) => Promise<Stripe.Event | null>;
}

async function connect({ secretKey, standInUrl, timeoutMs }: ClientOptions): Promise<Stripe> {
  const { default: Client } = await import('stripe');
  const standIn = standInUrl && new URL(standInUrl);
  return new Client(secretKey, {
    telemetry: false,
    // This client's timeout covers a whole request. Node's own starts again with every byte.
    httpClient: Client.createFetchHttpClient(),
    timeout: timeoutMs ?? TIMEOUT_MS,
    // A person can press the button again, and Stripe sends a webhook again.
    maxNetworkRetries: 0,
    ...(standIn && { protocol: 'http', host: standIn.hostname, port: standIn.port }),
  });
}

export function createStripeClient(options: ClientOptions): StripeClient {
  // The SDK is large, and most commands never need it.
  let connecting: Promise<Stripe> | undefined;
  const client = (): Promise<Stripe> => (connecting ??= connect(options));

  return {
    async ask(question) {
      const stripe = await client();
      try {
        return await question(stripe);
      } catch (error) {
        if (!(error instanceof stripe.errors.StripeError)) throw error;
        // Not the message, which may quote the key or an email address.
        const { type, code, param, requestId } = error;
        throw new Unavailable('Stripe', [type, code, param, requestId].filter(Boolean).join(' '));
      }
    },

    async readSigned(body, signature) {
      const { webhooks } = await client();
      return webhooks
        .constructEventAsync(Buffer.from(body), signature, options.webhookSecret)
        .catch(() => null);
    },
  };
}
