import { isIPv4 } from 'node:net';
import { StartupError } from './startup-error';

export interface Exposure {
  host: string;
  publicUrl: string | undefined;
}

function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
}

/** The origin of a stand-in. Whoever can reach one can pass for anybody, so all must stay on this machine. */
export function standInOrigin(name: string, url: string, { host, publicUrl }: Exposure): string {
  const { hostname, origin } = new URL(url);
  if (!isLoopback(hostname))
    throw new StartupError(`${name} is for tests only: set it to an address on 127.0.0.1.`);
  if (!isLoopback(host) || (publicUrl && !isLoopback(new URL(publicUrl).hostname))) {
    throw new StartupError(
      `${name} is for tests only, and would let anyone sign in as anyone: unset it, or keep HOST and PUBLIC_URL on 127.0.0.1.`,
    );
  }
  return origin;
}
