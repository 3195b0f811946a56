// Small servers on 127.0.0.1 that stand in for outside services. Each stops when its test ends.
import { once } from 'node:events';
import { createServer as createHttpServer, type RequestListener } from 'node:http';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { onTestFinished } from 'vitest';

const hostOf = (server: Server) => `127.0.0.1:${(server.address() as AddressInfo).port}`;

async function listen(server: Server) {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return hostOf(server);
}

export const aTcpServer = (onConnection: (socket: Socket) => void) =>
  listen(createServer(onConnection));

export const anHttpServer = (onRequest: RequestListener) => listen(createHttpServer(onRequest));

/** It keeps its port and drops each connection: a closed port could be taken by another test. */
export const aServerThatIsDown = () => aTcpServer((socket) => socket.resetAndDestroy());

export const aServerThatHangs = () => aTcpServer((socket) => socket.resume());

/** It keeps its callers waiting until it is told to hang up, and is down from then on. */
export async function aServerThatHolds() {
  const sockets: Socket[] = [];
  let isHolding = true;
  const server = createServer((socket) =>
    isHolding ? sockets.push(socket) : socket.resetAndDestroy(),
  );
  function hangUp() {
    isHolding = false;
    for (const socket of sockets) socket.destroy();
  }
  return { called: once(server, 'connection'), host: await listen(server), hangUp };
}

interface MailServerOptions extends SMTPServerOptions {
  /** Takes each message and never says so. */
  neverConfirms?: boolean;
}

export async function aMailServer({ neverConfirms, ...options }: MailServerOptions = {}) {
  const received: { raw: Buffer; recipients: string[]; user: unknown; secure: boolean }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, { envelope, user, secure }, done) =>
      void buffer(stream).then((raw) => {
        received.push({ raw, user, secure, recipients: envelope.rcptTo.map((to) => to.address) });
        if (!neverConfirms) done();
      }),
    ...options,
  });
  // A client that hangs up is an error to it.
  smtp.on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const host = hostOf(smtp.server);
  // Not by destroying its sockets: under a TLS handshake that it has begun, that crashes Node 20.
  onTestFinished(() => {
    hangUp();
    smtp.server.close();
  });
  function hangUp() {
    for (const connection of smtp.connections) connection.close();
  }
  return { host, url: `smtp://${host}`, received, hangUp };
}
