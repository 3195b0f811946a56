import type { Context } from 'hono';

/** Answered as Stripe answers an invalid request. */
export class ApiError extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

export function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new ApiError(`No such ${what}`, 'resource_missing');
  return thing;
}

export async function formOf({ req }: Context): Promise<Record<string, string | undefined>> {
  return Object.fromEntries(new URLSearchParams(await req.text()));
}
