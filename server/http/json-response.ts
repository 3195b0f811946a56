import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

// Anything smaller fits in a packet or two as it is.
const WORTH_COMPRESSING = 2048;
// Rows of JSON shrink almost as far at the quickest level.
const QUICKEST = { level: 1 };

const compress = promisify(gzip);

/** In gzip, if it is large and the caller accepts that. */
export async function toJsonResponse(output: unknown, { headers }: Request): Promise<Response> {
  const json = JSON.stringify(output);
  const plain = { 'Content-Type': 'application/json', Vary: 'Accept-Encoding' };
  const acceptsGzip = /\bgzip\s*(,|$)/.test(headers.get('Accept-Encoding') ?? '');
  return acceptsGzip && json.length >= WORTH_COMPRESSING
    ? new Response(await compress(json, QUICKEST), {
        headers: { ...plain, 'Content-Encoding': 'gzip' },
      })
    : new Response(json, { headers: plain });
}
