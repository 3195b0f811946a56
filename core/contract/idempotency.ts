import type { Endpoint } from './endpoint';

/** Names one attempt at a change, so that it can be sent again when its answer is lost. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

export const KEY_PATTERN = /^[ -~]{1,255}$/;

export function changesSomething({ method, access, audit }: Endpoint): boolean {
  if (method === 'GET' || audit || access.kind === 'public') return false;
  return access.kind !== 'record' || access.intent === 'write';
}

/** A POST that changes something does so by default. Signing in and out is never answered from store. */
export function takesKey(endpoint: Endpoint): boolean {
  const { keyed, method, path } = endpoint;
  return keyed ?? (method === 'POST' && changesSomething(endpoint) && !path.startsWith('/auth/'));
}
