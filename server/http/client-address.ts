import { isIP, type BlockList } from 'node:net';

/** An IPv4 client of a dual-stack socket is written as everyone else writes it. */
function plain(address: string): string {
  return address.trim().replace(/^::ffff:(?=\d+\.)/i, '');
}

/**
 * Each proxy appends the address that called it. So the header is read from its end, for as long
 * as whoever wrote that part is trusted; what stands before is the client's own say.
 */
export function clientAddress(
  peer: string | undefined,
  forwardedFor: string | undefined,
  proxies: BlockList,
): string | null {
  if (!peer) return null;
  let address = plain(peer);
  for (const hop of (forwardedFor ?? '').split(',').map(plain).toReversed()) {
    if (!isIP(hop) || !proxies.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4')) break;
    address = hop;
  }
  return address;
}
