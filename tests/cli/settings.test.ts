import { resolve } from 'node:path';
import { readSettings } from '@server/config/settings';
import { describe, expect, it } from 'vitest';

const S3 = {
  S3_BUCKET_URL: 'https://files.example/charts/',
  S3_REGION: 'us-east-2',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: 'secret',
};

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

  it('let patients pay online, whether or not practices pay a subscription', () => {
    const variables = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_CONNECT_WEBHOOK_SECRET: 'whsec_2' };
    const stripeConnect = { secretKey: 'sk_test_1', webhookSecret: 'whsec_2' };
    const { stripe, ...rest } = readSettings(variables, 'live');
    expect([stripe, rest.stripeConnect]).toEqual([undefined, stripeConnect]);
    const both = { ...variables, STRIPE_WEBHOOK_SECRET: 'whsec_1', STRIPE_PRICE_IDS: 'price_1' };
    expect(readSettings(both, 'live')).toMatchObject({
      stripe: { webhookSecret: 'whsec_1' },
      stripeConnect,
    });
    expect(readSettings(variables, 'demo').stripeConnect).toBeUndefined();
  });

  it('name a bucket, which the demo never uses', () => {
    expect(readSettings(S3, 'live').s3?.bucketUrl).toBe('https://files.example/charts');
    expect(readSettings(S3, 'demo').s3).toBeUndefined();
  });

  it.each([
    [{ PORT: 'eighty' }, 'PORT is not valid: set it to a number from 0 to 65535.'],
    [{ PORT: '65536' }, 'PORT is not valid'],
    [{ PUBLIC_URL: 'clinic.example' }, 'PUBLIC_URL is not valid'],
    [{ PUBLIC_URL: 'https://clinic.example/app' }, 'PUBLIC_URL is not valid'],
    [{ SMTP_URL: 'mail.example' }, 'SMTP_URL is not valid'],
    [{ SMTP_URL: 'smtp://mail.example' }, 'MAIL_FROM is missing'],
    [{ SMTP_URL: 'smtp://user:1/2@mail.example' }, 'with the password percent-encoded'],
    [{ SMTP_URL: 'smtp:mail.example' }, 'SMTP_URL is not valid'],
    [{ ...S3, S3_BUCKET_URL: '' }, 'S3_BUCKET_URL is missing: S3 needs it as well as S3_REGION.'],
    [{ ...S3, S3_SECRET_ACCESS_KEY: ' ' }, 'S3_SECRET_ACCESS_KEY is missing'],
    [{ ...S3, S3_SECRET_ACCESS_KEY: 'secret\n' }, 'S3_SECRET_ACCESS_KEY is not valid'],
    [{ ...S3, S3_BUCKET_URL: 's3://charts' }, 'S3_BUCKET_URL is not valid'],
    [{ ...S3, S3_BUCKET_URL: 'https://id:secret@files.example/charts' }, 'S3_BUCKET_URL is not'],
    [{ ...S3, S3_BUCKET_URL: 'https://files.example/charts?acl' }, 'S3_BUCKET_URL is not valid'],
    [{ ...S3, S3_REGION: 'US East (Ohio)' }, 'S3_REGION is not valid'],
    [{ CORS_ORIGINS: '*' }, 'CORS_ORIGINS is not valid: set it to exact origins'],
    [{ CORS_ORIGINS: 'null' }, 'CORS_ORIGINS is not valid'],
    [{ CORS_ORIGINS: 'https://*.clinic.example' }, 'CORS_ORIGINS is not valid'],
    [{ CORS_ORIGINS: 'https://a.example,https://b.example/app' }, 'CORS_ORIGINS is not valid'],
    [{ VITE_API_BASE_URL: 'staging.example/api' }, 'VITE_API_BASE_URL is not valid'],
    [{ VITE_API_BASE_URL: '//staging.example/api' }, 'VITE_API_BASE_URL is not valid'],
    [{ VITE_API_BASE_URL: 'https://a.example;b/api' }, 'VITE_API_BASE_URL is not valid'],
    [{ SECRET_KEY: 'short' }, 'SECRET_KEY is not valid'],
    [{ STRIPE_SECRET_KEY: 'pk_test_1' }, 'STRIPE_SECRET_KEY is not valid'],
    [{ STRIPE_WEBHOOK_SECRET: 'we_1' }, 'STRIPE_WEBHOOK_SECRET is not valid'],
    [{ STRIPE_PRICE_IDS: 'price_1,prod_2' }, 'STRIPE_PRICE_IDS is not valid'],
    [{ STRIPE_SECRET_KEY: 'sk_test_1' }, 'STRIPE_WEBHOOK_SECRET is missing'],
    [{ STRIPE_CONNECT_WEBHOOK_SECRET: 'whsec_1' }, 'STRIPE_SECRET_KEY is missing'],
  ])('refuse %j', (variables, message) => {
    expect(() => readSettings(variables, 'live')).toThrow(message);
  });
});
