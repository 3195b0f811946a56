import { Socket } from 'node:net';
import { createTransport } from 'nodemailer';
import * as z from 'zod/mini';
import { errorCode } from '../../config/startup-error';
import { Unavailable } from '../unavailable';
import { compose } from './compose';
import { Undeliverable, type Mailer } from './mailer';

// Well inside the outbox's two minutes, after which another process may take the same message.
const TIME_LIMIT_MS = 30_000;

const refusal = z.object({
  command: z.enum(['RCPT TO', 'DATA']),
  response: z.string().check(z.startsWith('5')),
});

/** The server's own words may quote the recipient, so only the codes are kept. */
function causeOf(error: unknown): string {
  const reply = error instanceof Error && 'responseCode' in error ? error.responseCode : undefined;
  return `${errorCode(error) ?? 'no answer'}${typeof reply === 'number' ? ` ${reply}` : ''}`;
}

/**
 * A 5xx to the recipient or the text. One that asks for a login or cites a policy (530, 5.7.x), or is
 * about the sender (5.1.7, 5.1.8), is mostly a fault in the setup, and the message may yet go.
 */
function isRefusedForGood(error: unknown): boolean {
  const { data } = refusal.safeParse(error);
  return data !== undefined && !/^530|^\d{3}[ -]5\.(7\.|1\.[78]\b)/.test(data.response);
}

export function createSmtpMailer(
  url: string,
  from: string,
  timeLimitMs: number = TIME_LIMIT_MS,
): Mailer {
  const { host, username } = new URL(url);
  const unavailable = (cause: string): Unavailable =>
    new Unavailable('The mail server', `${cause} from ${host}`);
  const failure = (error: unknown): Error =>
    isRefusedForGood(error)
      ? new Undeliverable(`${causeOf(error)} from ${host}`)
      : unavailable(causeOf(error));

  return {
    async deliver(id, mail) {
      const message = await compose(id, from, mail);
      // Our own socket, to be cut at the limit: nodemailer's timeouts start afresh with every byte.
      const socket = new Socket();
      // A password never travels in the clear, unless the address says `?requireTLS=false`.
      const transport = createTransport({ url, socket, requireTLS: username !== '' });
      let timer: NodeJS.Timeout | undefined;
      try {
        await new Promise((resolve, reject) => {
          timer = setTimeout(() => {
            reject(unavailable('no answer in time'));
            socket.destroy();
          }, timeLimitMs);
          transport.sendMail(message).then(resolve, (error) => reject(failure(error)));
        });
      } finally {
        clearTimeout(timer);
        transport.close();
      }
    },
  };
}
