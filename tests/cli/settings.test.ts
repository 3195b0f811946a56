import { resolve } from 'node:path';
import { readSettings } from '@server/config/settings';
import { describe, expect, it } from 'vitest';

describe('settings', () => {
  it('default to this machine only, and treat a blank as unset', () => {
    expect(readSettings({ PORT: ' ' }, 'live')).toMatchObject({
      host: '127.0.0.1',
      port: 3000,
      dataDir: resolve('data'),
    });
  });

  it('give the demo its own folder, and no mail server', () => {
    expect(readSettings({ SMTP_URL: 'smtp://mail.example' }, 'demo')).toMatchObject({
      dataDir: resolve('data-demo'),
      smtpUrl: undefined,
    });
  });

  it('turn billing on with all three of its own, but never in the demo', () => {
    const variables = {
      STRIPE_SECRET_KEY: 'sk_test_1',
      STRIPE_WEBHOOK_SECRET: 'whsec_1',
      STRIPE_PRICE_IDS: 'price_2, price_1,price_2',
    };
    expect(readSettings(variables, 'live').stripe?.priceIds).toEqual(['price_2', 'price_1']);
    expect(readSettings(variables, 'demo').stripe).toBeUndefined();
  });

  it.each([
    [{ PORT: 'eighty' }, 'PORT is not valid: set it to a number from 0 to 65535.'],
    [{ PORT: '65536' }, 'PORT is not valid'],
    [{ PUBLIC_URL: 'clinic.example' }, 'PUBLIC_URL is not valid'],
    [{ PUBLIC_URL: 'https://clinic.example/app' }, 'PUBLIC_URL is not valid'],
    [{ SMTP_URL: 'mail.example' }, 'SMTP_URL is not valid'],
    [{ SMTP_URL: 'smtp://mail.example' }, 'MAIL_FROM is missing'],
    [{ SECRET_KEY: 'short' }, 'SECRET_KEY is not valid'],
    [{ STRIPE_SECRET_KEY: 'pk_test_1' }, 'STRIPE_SECRET_KEY is not valid'],
    [{ STRIPE_WEBHOOK_SECRET: 'we_1' }, 'STRIPE_WEBHOOK_SECRET is not valid'],
    [{ STRIPE_PRICE_IDS: 'price_1,prod_2' }, 'STRIPE_PRICE_IDS is not valid'],
    [{ STRIPE_SECRET_KEY: 'sk_test_1' }, 'STRIPE_WEBHOOK_SECRET is missing'],
  ])('refuse %j', (variables, message) => {
    expect(() => readSettings(variables, 'live')).toThrow(message);
  });
});
