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

  it.each([
    [{ PORT: 'eighty' }, 'PORT is not valid: set it to a number from 0 to 65535.'],
    [{ PORT: '65536' }, 'PORT is not valid'],
    [{ PUBLIC_URL: 'clinic.example' }, 'PUBLIC_URL is not valid'],
    [{ PUBLIC_URL: 'https://clinic.example/app' }, 'PUBLIC_URL is not valid'],
    [{ SMTP_URL: 'mail.example' }, 'SMTP_URL is not valid'],
    [{ SMTP_URL: 'smtp://mail.example' }, 'MAIL_FROM is missing'],
    [{ SECRET_KEY: 'short' }, 'SECRET_KEY is not valid'],
  ])('refuse %j', (variables, message) => {
    expect(() => readSettings(variables, 'live')).toThrow(message);
  });
});
