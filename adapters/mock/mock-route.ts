import type * as z from 'zod/mini';
import { ApiError, invalidInput } from '@core/client/errors';
import type { Endpoint, Output } from '@core/contract/endpoint';
import { fieldErrorsOf } from '@core/rules/field-errors';
import type { Chart, MockAccount, MockPractice } from './store';

/** A validated request. Asking for `account` or `chart` refuses the call when there is none. */
export interface MockCall<E extends Endpoint = Endpoint> {
  practice: MockPractice;
  readonly account: MockAccount;
  readonly chart: Chart;
  /** Path and query parameters together, as text. */
  parameters: Record<string, string>;
  query: E extends { query: z.ZodMiniType } ? z.output<E['query']> : unknown;
  body: E extends { body: z.ZodMiniType } ? z.output<E['body']> : unknown;
  now: Date;
}

export interface MockRoute {
  endpoint: Endpoint;
  handle: (call: MockCall) => unknown;
}

export function route<E extends Endpoint>(
  endpoint: E,
  handle: (call: MockCall<E>) => Output<E>,
): MockRoute {
  // Each call is built from the same endpoint that typed its handler.
  return { endpoint, handle: handle as MockRoute['handle'] };
}

export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw invalidInput(fieldErrorsOf(parsed.error.issues));
  return parsed.data;
}

export function notFound(): ApiError {
  return new ApiError('This does not exist, or you do not have access to it.', 404, 'not-found');
}

export function notInMock(): ApiError {
  const message = 'This is not in the mock, so nothing was done. Try it with npm run dev.';
  return new ApiError(message, 501, 'not-in-mock');
}

export function assertCurrent(sent: number | undefined, current: number): void {
  if (sent !== undefined && sent !== current)
    throw new ApiError('This has changed since you opened it.', 409, 'stale-version');
}
