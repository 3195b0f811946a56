import { BlockList, isIP } from 'node:net';
import * as z from 'zod/mini';
import { LIMITS } from '@core/limits';
import { matching, readVariables } from './variables';

function subnetsIn(text: string): { network: string; bits: number; most: number }[] {
  return text.split(',').map((each) => {
    const [, network = '', bits] = /^\s*([\da-f.:]+)(?:\/(\d+))?\s*$/i.exec(each) ?? [];
    const most = isIP(network) === 6 ? 128 : 32;
    return { network, bits: Number(bits ?? most), most };
  });
}

const environment = z.partial(
  z.object({
    TRUSTED_PROXIES: z
      .string()
      .check(
        z.refine(
          (text) =>
            subnetsIn(text).every(({ network, bits, most }) => isIP(network) && bits <= most),
          'set it to addresses or subnets between commas, such as 127.0.0.1,10.0.0.0/8',
        ),
      ),
    REQUESTS_PER_MINUTE: matching(/^[1-9]\d{0,8}$/, 'set it to a whole number, such as 1200'),
  }),
);

export interface TrafficSettings {
  /** Those whose `X-Forwarded-For` is believed. */
  proxies: BlockList;
  requestsPerMinute: number;
}

export function readTrafficSettings(variables: NodeJS.ProcessEnv): TrafficSettings {
  const { TRUSTED_PROXIES, REQUESTS_PER_MINUTE } = readVariables(environment, variables);
  const proxies = new BlockList();
  for (const { network, bits, most } of TRUSTED_PROXIES ? subnetsIn(TRUSTED_PROXIES) : [])
    proxies.addSubnet(network, bits, most === 128 ? 'ipv6' : 'ipv4');
  return { proxies, requestsPerMinute: Number(REQUESTS_PER_MINUTE ?? LIMITS.requestsPerMinute) };
}
