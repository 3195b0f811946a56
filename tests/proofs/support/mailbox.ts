import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { vi } from 'vitest';

/** A mail server that lasts for a whole test file. */
export async function startMailbox() {
  const received: Email[] = [];
  let held: (() => void)[] | null = null;
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _, confirm) =>
      void buffer(stream).then(async (raw) => {
        received.push(await PostalMime.parse(raw));
        if (!held) return confirm();
        if (held.push(confirm) < 2) return;
        for (const release of held) release();
        held = null;
      }),
  });
  // A client that hangs up is an error to it.
  smtp.on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    received,
    /** Keeps the next sender waiting until another is sending too. */
    holdUntilTwoSend: () => void (held = []),
    mailLink: (address: string) =>
      vi.waitUntil(
        () => received.find(({ to }) => to?.[0]?.address === address)?.text?.match(/http\S+/)?.[0],
        { timeout: 120_000 },
      ),
    stop: () => void smtp.server.close(),
  };
}
