import { subtle } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { S3Settings } from '../../config/s3-settings';
import { errorCode } from '../../config/startup-error';
import { Unavailable } from '../unavailable';
import { FILE_STORAGE, MissingFile, type FileStore } from './file-store';

/** How long one call may take, with all of its attempts. */
export interface S3TimeLimit {
  baseMs: number;
  perMegabyteMs: number;
}

const TIME_LIMIT: S3TimeLimit = { baseMs: 15_000, perMegabyteMs: 500 };

// S3 answers a small share of good requests with a 500 or 503, and expects them to be sent again.
const PAUSES_MS = [100, 400];

interface Answer {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
}

/** The `Code` of an S3 error document. The rest of it may quote the request, so it is never logged. */
function s3Code({ bytes }: Answer): string | undefined {
  return /<Code>(\w{1,64})<\/Code>/.exec(new TextDecoder().decode(bytes.subarray(0, 2000)))?.[1];
}

async function sha256(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
}

export function createS3FileStore(
  { bucketUrl, ...credentials }: S3Settings,
  { baseMs, perMegabyteMs }: S3TimeLimit = TIME_LIMIT,
): FileStore {
  const unavailable = (cause: string): Unavailable =>
    new Unavailable(FILE_STORAGE, `${cause} from ${new URL(bucketUrl).host}`);
  const refused = (answer: Answer): Unavailable =>
    unavailable(`HTTP ${answer.status} (${s3Code(answer) ?? 'not an answer of S3'})`);

  async function send(
    method: 'GET' | 'PUT',
    id: string,
    body?: Uint8Array<ArrayBuffer>,
  ): Promise<Answer> {
    const { url, headers } = await new AwsV4Signer({
      ...credentials,
      service: 's3',
      method,
      url: `${bucketUrl}/${id}`,
      // Signed, so that the store refuses a file that was damaged on the way.
      headers: { 'X-Amz-Content-Sha256': await sha256(body ?? new Uint8Array()) },
    }).sign();
    // Left unsigned, since a proxy may change them. A file's own gzip must never be undone.
    headers.set('Accept-Encoding', 'identity');
    if (body) headers.set('Content-Type', 'application/octet-stream');
    const request = { method, headers, ...(body && { body }) };

    const [timeout, startedAt] = [new AbortController(), performance.now()];
    let timer: NodeJS.Timeout | undefined;
    function allowFor(size: number): void {
      const allowed = baseMs + (perMegabyteMs * size) / 1e6;
      clearTimeout(timer);
      timer = setTimeout(() => timeout.abort(), startedAt + allowed - performance.now());
    }

    async function attempt(pausesMs: number[]): Promise<Answer> {
      const [pause, ...later] = pausesMs;
      try {
        const { signal } = timeout;
        const response = await fetch(url, { ...request, signal, redirect: 'manual' });
        // A download's size is known only now.
        if (!body) allowFor(Number(response.headers.get('Content-Length')));
        const bytes = new Uint8Array(await response.arrayBuffer());
        const { status } = response;
        if (pause === undefined || (status < 500 && status !== 429))
          return { status, headers: response.headers, bytes };
      } catch (error) {
        if (timeout.signal.aborted) throw unavailable('no answer in time');
        if (pause === undefined)
          throw unavailable((error instanceof Error && errorCode(error.cause)) || 'no answer');
      }
      await sleep(pause);
      return attempt(later);
    }

    allowFor(body?.length ?? 0);
    return attempt(PAUSES_MS).finally(() => clearTimeout(timer));
  }

  // A web page at a mistyped address may answer 200 to anything, and keep nothing.
  const isSuccess = ({ status, headers }: Answer): boolean => status === 200 && headers.has('ETag');

  return {
    async put(id, bytes) {
      // The type of `fetch` rules out shared memory, which no upload is in.
      const answer = await send('PUT', id, bytes as Uint8Array<ArrayBuffer>);
      if (!isSuccess(answer)) throw refused(answer);
    },
    async get(id) {
      const answer = await send('GET', id);
      if (isSuccess(answer)) return answer.bytes;
      throw s3Code(answer) === 'NoSuchKey' ? new MissingFile() : refused(answer);
    },
  };
}
