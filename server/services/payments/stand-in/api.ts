import { Hono } from 'hono';
import type Stripe from 'stripe';
import { newId, type CheckoutSession, type Customer, type Ledger } from './ledger';
import {
  checkoutObject,
  customerObject,
  invoiceObject,
  listOf,
  priceObject,
  subscriptionObject,
  type Some,
} from './objects';
import { ApiError, formOf, found } from './requests';

/** The part of Stripe's API that Throughline calls. Lists are the newest first, and one page long. */
export function standInApi(
  ledger: Ledger,
  secretKey: string,
  pagesUrl: string,
  connect: Hono,
): Hono {
  const customerBy = (id: string | undefined): Customer =>
    found(
      ledger.customers.find((customer) => customer.id === id),
      'customer',
    );
  const planBy = (id: string | undefined): Ledger['plans'][number] =>
    found(
      ledger.plans.find(({ pricing }) => pricing.priceId === id),
      'price',
    );

  const api = new Hono().basePath('/v1');
  api.onError((thrown) => {
    const code = thrown instanceof ApiError ? thrown.code : undefined;
    const error = { type: 'invalid_request_error', code, message: thrown.message };
    return Response.json({ error }, { status: code === 'account_invalid' ? 403 : 400 });
  });
  api.use(async ({ req }, next) => {
    if (req.header('Authorization') === `Bearer ${secretKey}`) return next();
    const error = { type: 'invalid_request_error', message: 'Invalid API key' };
    return Response.json({ error }, { status: 401 });
  });
  api.route('/', connect);

  api.get('/prices/:id', ({ req }) =>
    Response.json(priceObject(planBy(req.param('id')), req.query('expand[0]') === 'product')),
  );

  api.get('/customers', ({ req }) => {
    const matching = ledger.customers.filter(({ email }) => email === req.query('email'));
    return Response.json(listOf(matching.map(customerObject).toReversed()));
  });

  api.get('/customers/:id', ({ req }) =>
    Response.json(customerObject(customerBy(req.param('id')))),
  );

  api.post('/customers', async (context) => {
    const form = await formOf(context);
    const { name = '', email = '', 'metadata[practiceId]': practiceId = '' } = form;
    const customer = { id: newId('cus'), name, email, practiceId, subscriptions: [], invoices: [] };
    ledger.customers.push(customer);
    return Response.json(customerObject(customer));
  });

  api.post('/customers/:id', async (context) => {
    const customer = customerBy(context.req.param('id'));
    const chosen = (await formOf(context))['invoice_settings[default_payment_method]'];
    const cards = customer.subscriptions.map(({ card }) => card);
    customer.card = found(
      cards.find((card) => card?.id === chosen),
      'payment method',
    );
    return Response.json(customerObject(customer));
  });

  api.post('/subscriptions/:id', async (context) => {
    const all = ledger.customers.flatMap(({ subscriptions }) => subscriptions);
    const id = context.req.param('id');
    const subscription = found(
      all.find(({ subscriptionId }) => subscriptionId === id),
      'subscription',
    );
    if ((await formOf(context)).default_payment_method === '') subscription.card = undefined;
    return Response.json({ id, object: 'subscription' });
  });

  api.get('/subscriptions', ({ req }) => {
    const customer = customerBy(req.query('customer'));
    const listed = customer.subscriptions
      .filter(({ status }) => status !== 'canceled' || req.query('status') === 'all')
      .map((subscription) => subscriptionObject(customer, subscription));
    return Response.json(listOf(listed.toReversed()));
  });

  api.get('/invoices', ({ req }) => {
    const customer = customerBy(req.query('customer'));
    const listed = customer.invoices.map((invoice) => invoiceObject(customer, invoice, pagesUrl));
    return Response.json(listOf(listed.toReversed()));
  });

  api.get('/checkout/sessions', ({ req }) => {
    const listed = ledger.checkouts
      .filter(({ customer }) => customer.id === req.query('customer'))
      .filter(({ status }) => status === req.query('status'))
      .map((checkout) => checkoutObject(checkout, pagesUrl));
    return Response.json(listOf(listed.toReversed()));
  });

  api.post('/checkout/sessions', async (context) => {
    const form = await formOf(context);
    if (form.mode !== 'subscription') throw new Error('A recurring price needs subscription mode');
    const checkout: CheckoutSession = {
      id: newId('cs'),
      customer: customerBy(form.customer),
      plan: planBy(form['line_items[0][price]']),
      metadata: { priceId: form['metadata[priceId]'] ?? '' },
      status: 'open',
      successUrl: found(form.success_url, 'success_url'),
      cancelUrl: found(form.cancel_url, 'cancel_url'),
    };
    ledger.checkouts.push(checkout);
    return Response.json(checkoutObject(checkout, pagesUrl));
  });

  api.post('/checkout/sessions/:id/expire', ({ req }) => {
    const open = ledger.checkouts.filter(({ status }) => status === 'open');
    const checkout = found(
      open.find(({ id }) => id === req.param('id')),
      'open session',
    );
    checkout.status = 'expired';
    return Response.json(checkoutObject(checkout, pagesUrl));
  });

  api.post('/billing_portal/sessions', async (context) => {
    const form = await formOf(context);
    const [id, customer, flow] = [newId('bps'), customerBy(form.customer), form['flow_data[type]']];
    if (flow?.startsWith('subscription_')) {
      const named = form[`flow_data[${flow}][subscription]`];
      found(
        customer.subscriptions.find(({ subscriptionId }) => subscriptionId === named),
        'subscription',
      );
    }
    ledger.portals.set(id, { customer, flow, returnUrl: found(form.return_url, 'return_url') });
    const session: Some<Stripe.BillingPortal.Session> = { id, url: `${pagesUrl}/portal/${id}` };
    return Response.json(session);
  });
  return api;
}
