import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { Settings } from '../config/settings';
import { errorCode, StartupError } from '../config/startup-error';

const GRACE_MS = 5000;
// Node's five minutes would cut off a 200 MB file on a home connection.
const SLOWEST_UPLOAD_MS = 30 * 60 * 1000;
// Longer than proxies keep a connection, usually a minute. At Node's five seconds, a request can be
// sent on one just as it is closed, and is lost.
const IDLE_CONNECTION_MS = 75_000;

export interface Listener {
  url: string;
  /** Until this is called, every request is answered 503. */
  serve(handler: RequestListener): void;
  close(): Promise<void>;
}

function explain(error: unknown, { host, port }: Settings): StartupError {
  const code = errorCode(error);
  if (code === 'EADDRINUSE')
    return new StartupError(
      `Port ${port} is in use: stop what is using it, or set PORT to another.`,
    );
  if (code === 'EACCES')
    return new StartupError(`You may not listen on port ${port}: set PORT to 1024 or above.`);
  return new StartupError(
    `Cannot listen on ${host} (${code}): set HOST to an address of this machine.`,
  );
}

/** The port is taken before the database is opened, so that a start that cannot succeed fails at once. */
export async function listen(settings: Settings): Promise<Listener> {
  let handler: RequestListener = (_, response) =>
    response.writeHead(503, { 'Retry-After': '1' }).end('Throughline is starting.');
  const limits = { requestTimeout: SLOWEST_UPLOAD_MS, keepAliveTimeout: IDLE_CONNECTION_MS };
  const server = createServer(limits, (request, response) => handler(request, response));
  await once(server.listen(settings.port, settings.host), 'listening').catch((error: unknown) => {
    throw explain(error, settings);
  });

  const address = server.address();
  const port = typeof address === 'object' && address ? address.port : settings.port;
  const host = ['0.0.0.0', '::'].includes(settings.host) ? 'localhost' : settings.host;
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${port}`,
    serve: (next) => void (handler = next),
    async close() {
      const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      await once(server.close(), 'close');
      clearTimeout(impatience);
      clearInterval(idle);
    },
  };
}
