// A closed loop: each connection sends its next request as soon as the last is answered.
import { Client } from 'undici';
import { median, percentile } from '../figure';
import type { Practice } from './practice';
import type { Call, Work } from './work';

export interface Target {
  url: string;
  practice: Practice;
  /** As a browser does. Not beside the floor, which compresses nothing. */
  acceptsGzip?: boolean;
}

interface Plan {
  connections: number;
  seconds: number;
}

// Across runs, so that each goes on to patients that the one before did not leave in a cache.
let sent = 0;

/** The call's number picks who makes it. */
export function requestOf(
  { isByPatient, ...call }: Call,
  { bearers }: Practice,
  n = 0,
  acceptsGzip = false,
) {
  const theirs = isByPatient ? bearers.patient : bearers.staff;
  return {
    ...call,
    headers: {
      authorization: `Bearer ${theirs[n % theirs.length]}`,
      'content-type': 'application/json',
      'accept-encoding': acceptsGzip ? 'gzip' : 'identity',
    },
  };
}

/** The status, and the body of a refusal. Other bodies are dropped unread, to leave the cores to the server. */
function exchange(client: Client, request: ReturnType<typeof requestOf>): Promise<string> {
  return new Promise((resolve) => {
    let outcome = '';
    client.dispatch(request, {
      onRequestStart() {},
      onResponseStart: (_, status) => void (outcome = String(status)),
      onResponseData: (_, chunk) => {
        if (outcome !== '200') outcome += ` ${String(chunk)}`;
      },
      onResponseEnd: () => resolve(outcome),
      onResponseError: (_, error) => resolve(String(error)),
    });
  });
}

export async function ask(
  { url, practice }: Target,
  call: Call,
  n = 0,
): Promise<Record<string, unknown>> {
  const response = await fetch(url + call.path, requestOf(call, practice, n));
  if (!response.ok) throw new Error(`${call.path} answered ${await response.text()}`);
  return response.json();
}

/**
 * A server that has just started reads its roster and works out every trial's verdict. This ends when it
 * has, and gives the seconds for which a search that needs no verdict waited.
 */
export async function settle(target: Target): Promise<number> {
  const searchBy = (criterion: object) =>
    ask(target, {
      method: 'POST',
      path: '/api/cohorts/query',
      body: JSON.stringify({ search: [[criterion]] }),
    });
  const started = performance.now();
  await searchBy({ kind: 'next-visit', has: true });
  const seconds = (performance.now() - started) / 1000;
  await searchBy({ kind: 'trial', verdict: 'met' });
  return seconds;
}

export async function load(
  { url, practice, acceptsGzip }: Target,
  work: Work,
  { connections, seconds }: Plan,
) {
  const times: number[] = [];
  const errors: string[] = [];
  const started = performance.now();
  await Promise.all(
    Array.from({ length: connections }, async () => {
      const client = new Client(url);
      while (performance.now() - started < seconds * 1000) {
        const n = sent++;
        const request = requestOf(work(practice, n), practice, n, acceptsGzip);
        const sentAt = performance.now();
        const outcome = await exchange(client, request);
        times.push(performance.now() - sentAt);
        if (outcome !== '200') errors.push(`${request.method} ${request.path}: ${outcome}`);
      }
      await client.close();
    }),
  );
  const perSecond = (times.length * 1000) / (performance.now() - started);
  return { count: times.length, perSecond, p95: percentile(times, 0.95), errors };
}

/** A quick refusal must not pass for speed. */
export async function faultlessLoad(target: Target, work: Work, plan: Plan) {
  const result = await load(target, work, plan);
  if (result.errors.length > 0) throw new Error(result.errors[0]);
  return result;
}

const WARM_UP_SECONDS = 5;
// Many and short, since a shared machine's speed drifts within seconds.
const ROUNDS = 11;
const SECONDS = 1.5;

/** After a warm-up, loads the two in turn, and gives the medians of `first`, of `second` and of their ratio. */
export async function alternate(
  [first, second]: [Target, Target],
  work: Work,
  measure: 'perSecond' | 'p95',
  connections = 16,
) {
  const run = async (target: Target, seconds = SECONDS) =>
    (await faultlessLoad(target, work, { connections, seconds }))[measure];
  for (const target of [first, second]) await run(target, WARM_UP_SECONDS);
  const rounds: [number, number][] = [];
  while (rounds.length < ROUNDS) rounds.push([await run(first), await run(second)]);
  return {
    first: median(rounds.map(([a]) => a)),
    second: median(rounds.map(([, b]) => b)),
    ratio: median(rounds.map(([a, b]) => a / b)),
  };
}
