import { Socket } from 'node:net';
import { createTransport } from 'nodemailer';
import { errorCode } from '../../config/startup-error';
import { Unavailable } from '../unavailable';
import { compose } from './compose';
import type { Mailer } from './mailer';

// Well inside the outbox's two minutes, after which another process may take the same message.
const TIME_LIMIT_MS = 30_000;

/** The server's own words may quote the recipient, so only the codes are kept. */
function causeOf(error: unknown): string {
  const reply = error instanceof Error && 'responseCode' in error ? error.responseCode : undefined;
  return `${errorCode(error) ?? 'no answer'}${typeof reply === 'number' ? ` ${reply}` : ''}`;
}

export function createSmtpMailer(
  url: string,
  from: string,
  timeLimitMs: number = TIME_LIMIT_MS,
): Mailer {
  const { host, username } = new URL(url);
  const unavailable = (cause: string): Unavailable =>
    new Unavailable('The mail server', `${cause} from ${host}`);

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
          transport.sendMail(message).then(resolve, (error) => reject(unavailable(causeOf(error))));
        });
      } finally {
        clearTimeout(timer);
        transport.close();
      }
    },
  };
}
