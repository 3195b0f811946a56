import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { SubscriptionPlan } from '@core/practice/subscription/contract';
import type { ClientOptions } from '../stripe-client';
import type { StripeOptions } from '../stripe-payments';
import { standInApi } from './api';
import { connectApi } from './connect/api';
import { onboardingPage, paymentPage } from './connect/screens';
import type { ConnectedAccount, ConnectState } from './connect/state';
import { newId, type Customer, type Ledger } from './ledger';
import { secondsOf } from './objects';
import { STAND_IN_PATH, standInPages, type Event } from './pages';
import { subscriptionPages } from './screens';

export interface Webhook {
  body: string;
  signature: string;
  /** It is for the webhook of connected accounts, which has a secret of its own. */
  isConnect: boolean;
}

interface StandInOptions {
  publicUrl: string;
  plans: SubscriptionPlan[];
  customers: Customer[];
  accounts: ConnectedAccount[];
  deliver: (webhook: Webhook) => Promise<void>;
  /** Wraps each answer of the API, which it may delay or replace. */
  intercept?: (request: Request, answer: () => Promise<Response>) => Promise<Response>;
}

export interface StripeStandIn {
  /** What the real SDK needs to talk to it. */
  options: StripeOptions;
  connectOptions: ClientOptions;
  /** To be served at the public address, where a browser can reach them. */
  pages: Hono;
  ledger: Ledger;
  connected: ConnectState;
  close(): Promise<void>;
}

/** Plays Stripe on a loopback port, for the demo and the tests. It keeps everything in memory. */
export async function startStripeStandIn(given: StandInOptions): Promise<StripeStandIn> {
  const { publicUrl, plans, customers, deliver, intercept = (_, answer) => answer() } = given;
  const ledger: Ledger = { plans, customers, checkouts: [], portals: new Map() };
  const connected: ConnectState = { accounts: given.accounts, sessions: [] };
  const secretKey = newId('sk_test');
  const [webhookSecret, connectSecret] = [newId('whsec'), newId('whsec')];
  const pagesUrl = publicUrl + STAND_IN_PATH;

  function tell({ type, account, object }: Event): Promise<void> {
    const created = secondsOf(new Date());
    const event = { id: newId('evt'), object: 'event', type, account, created, data: { object } };
    const body = JSON.stringify(event, null, 2);
    const signer = createHmac('sha256', account ? connectSecret : webhookSecret);
    const digest = signer.update(`${created}.${body}`).digest('hex');
    return deliver({ body, signature: `t=${created},v1=${digest}`, isConnect: Boolean(account) });
  }

  const api = standInApi(ledger, secretKey, pagesUrl, connectApi(connected, pagesUrl));
  const handle = getRequestListener(
    (request) => intercept(request, async () => api.fetch(request)),
    { overrideGlobalObjects: false },
  );
  const server = createServer((request, response) => void handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  const port = typeof address === 'object' ? address?.port : undefined;
  const keys = { secretKey, standInUrl: `http://127.0.0.1:${port}` };

  return {
    options: { ...keys, webhookSecret, priceIds: plans.map(({ pricing }) => pricing.priceId) },
    connectOptions: { ...keys, webhookSecret: connectSecret },
    pages: standInPages(
      {
        ...subscriptionPages(ledger, pagesUrl, `${publicUrl}/billing`),
        onboarding: (id) => onboardingPage(connected, id),
        pay: (id) => paymentPage(connected, id, pagesUrl),
      },
      publicUrl,
      tell,
    ),
    ledger,
    connected,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
