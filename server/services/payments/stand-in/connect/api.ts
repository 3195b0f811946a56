import { Hono, type Context } from 'hono';
import { newId } from '../ledger';
import { listOf } from '../objects';
import { ApiError, formOf, found } from '../requests';
import {
  accountObject,
  sessionObject,
  type ConnectedAccount,
  type ConnectState,
  type PaymentSession,
} from './state';

const LEAST_AMOUNT = 50;

/** The calls that make a connected account, and those that are made as one. Any other call passes through. */
export function connectApi({ accounts, sessions }: ConnectState, pagesUrl: string): Hono {
  function accountBy(id: string | undefined): ConnectedAccount {
    const account = accounts.find((each) => each.id === id);
    if (!account) throw new ApiError('No access to that account', 'account_invalid');
    return account;
  }
  const actingAs = ({ req }: Context): ConnectedAccount => accountBy(req.header('Stripe-Context'));

  /** One account never finds another's. */
  function sessionWhere(context: Context, isIt: (each: PaymentSession) => boolean): PaymentSession {
    const account = actingAs(context);
    return found(
      sessions.find((each) => each.account === account && isIt(each)),
      'session',
    );
  }
  const named = (context: Context): PaymentSession =>
    sessionWhere(context, ({ id }) => id === context.req.param('id'));

  const api = new Hono();
  api.post('/accounts', async (context) => {
    const name = (await formOf(context))['business_profile[name]'] ?? '';
    const account = { id: newId('acct'), name, isReady: false };
    accounts.push(account);
    return Response.json(accountObject(account));
  });

  api.get('/accounts/:id', ({ req }) => Response.json(accountObject(accountBy(req.param('id')))));

  api.post('/account_links', async (context) => {
    const form = await formOf(context);
    const account = accountBy(form.account);
    found(form.refresh_url, 'refresh_url');
    account.returnUrl = found(form.return_url, 'return_url');
    return Response.json({ object: 'account_link', url: `${pagesUrl}/onboarding/${account.id}` });
  });

  api.post('/checkout/sessions', async (context, next) => {
    const form = await formOf(context);
    if (form.mode !== 'payment') return next();
    const price = (field: string): string =>
      found(form[`line_items[0][price_data]${field}`], field);
    const session: PaymentSession = {
      id: newId('cs'),
      account: actingAs(context),
      title: price('[product_data][name]'),
      amount: Number(price('[unit_amount]')),
      currency: price('[currency]'),
      status: 'open',
      payment: null,
      refunds: [],
      disputes: [],
      successUrl: found(form.success_url, 'success_url'),
      cancelUrl: found(form.cancel_url, 'cancel_url'),
    };
    if (!session.account.isReady) throw new ApiError('This account cannot take payments yet');
    if (session.amount < LEAST_AMOUNT) throw new ApiError('Too little', 'amount_too_small');
    sessions.push(session);
    return Response.json(sessionObject(session, pagesUrl));
  });

  api.get('/checkout/sessions/:id', (context) => {
    const withPayment = context.req.query('expand[0]') === 'payment_intent';
    return Response.json(sessionObject(named(context), pagesUrl, withPayment));
  });

  api.post('/checkout/sessions/:id/expire', async (context, next) => {
    if (!context.req.header('Stripe-Context')) return next();
    const session = named(context);
    if (session.status !== 'open') throw new ApiError('Only an open session can be expired');
    session.status = 'expired';
    return Response.json(sessionObject(session, pagesUrl));
  });

  for (const list of ['refunds', 'disputes'] as const) {
    api.get(`/${list}`, (context) => {
      const paymentId = context.req.query('payment_intent');
      const session = sessionWhere(context, ({ payment }) => payment?.id === paymentId);
      return Response.json(listOf<object>(session[list].toReversed()));
    });
  }
  return api;
}
