import { createTransport } from 'nodemailer';
import { compose } from './compose';
import type { Mailer } from './mailer';

const TIMEOUT_MS = 15_000;

export function createSmtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  return {
    async deliver(id, mail) {
      await transport.sendMail(await compose(id, from, mail));
    },
  };
}
