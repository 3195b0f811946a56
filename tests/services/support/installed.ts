import { existsSync } from 'node:fs';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';

/** A path under the folder that scripts/install-test-services.js fills. */
export function installed(path: string) {
  const full = fileURLToPath(new URL(`../../../.test-services/${path}`, import.meta.url));
  if (!existsSync(full))
    throw new Error(`${path} is not installed: use \`npm run test:services\`.`);
  return full;
}

/** For a program that cannot be told to pick one itself. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
