import { AuthError, type AuthErrorCode } from '@core/account/sign-in/auth-error';
import { SESSION_ENDED } from '@core/client/errors';
import type { ErrorBody } from '@core/contract/shapes';
import { fieldMessages, type FieldErrors } from '@core/rules/field-errors';
import { outageOf } from '../db/outage';
import { MissingFile } from '../services/files/file-store';
import { Unavailable } from '../services/unavailable';

// A browser signs out on 401 and 403, so only the gate may answer with those. A handler's own
// refusal is a 404, 409 or 422, or a 503 when an outside service fails it.
const STATUS = {
  'malformed-request': 400,
  'not-signed-in': 401,
  'missing-right': 403,
  'second-factor-required': 403,
  'not-found': 404,
  'invitation-accepted': 404,
  conflict: 409,
  clash: 409,
  allergy: 409,
  'stale-version': 409,
  'already-saved': 409,
  withheld: 409,
  'account-deleted': 409,
  'sharing-ended': 409,
  'confirm-join': 409,
  'confirm-ask': 409,
  'confirm-values': 409,
  'confirm-sign-up': 409,
  'join-waiting': 409,
  'subscription-lapsed': 409,
  'storage-full': 409,
  'too-large': 413,
  'invalid-input': 422,
  'wrong-code': 422,
  'practice-address': 422,
  'too-many-requests': 429,
  unavailable: 503,
} as const;

const AUTH_STATUS: Partial<Record<AuthErrorCode, number>> = {
  'auth/failed': 401,
  'auth/email-already-in-use': 409,
  'auth/too-many-requests': 429,
};

export class Refusal extends Error {
  readonly code: keyof typeof STATUS;
  readonly fields: FieldErrors | undefined;

  constructor(code: keyof typeof STATUS, message: string, fields?: FieldErrors) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

export class TooManyRequests extends Refusal {
  readonly retryAfterSeconds: number;

  constructor(message: string, retryAfterSeconds: number) {
    super('too-many-requests', message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** The caller lacks the standing to hand something out. Not a 403, which would sign them out. */
export class RefusedGrant extends Refusal {
  constructor(message: string) {
    super('conflict', message);
  }
}

export function isDenial(error: unknown): boolean {
  return error instanceof RefusedGrant || (error instanceof Refusal && error.code === 'not-found');
}

/** The same for what does not exist and for what is out of the caller's reach. */
export function notFound(): Refusal {
  return new Refusal('not-found', 'This does not exist, or you do not have access to it.');
}

export function sessionEnded(why = SESSION_ENDED): Refusal {
  return new Refusal('not-signed-in', why);
}

export function sharingEnded(): Refusal {
  return new Refusal(
    'sharing-ended',
    'The patient no longer shares their record with your practice. Your copy cannot be changed.',
  );
}

export function unsignedEvent(): Refusal {
  return new Refusal(
    'malformed-request',
    'This is not an event with a valid Stripe-Signature from the last five minutes.',
  );
}

export function beingCopied(): Refusal {
  return new Refusal('unavailable', 'This record is being copied. Try again in a moment.');
}

// More than any form has, and far fewer than a bulk call can get wrong.
const MOST_FIELDS_NAMED = 200;

export function invalid(fields: FieldErrors): Refusal {
  const named = Object.fromEntries(Object.entries(fields).slice(0, MOST_FIELDS_NAMED));
  return new Refusal('invalid-input', 'Some of what was sent is not valid.', named);
}

export function conflict(message: string): Refusal {
  return new Refusal('conflict', message);
}

export function stale(): Refusal {
  return new Refusal(
    'stale-version',
    'Someone saved this after you opened it. Nothing of yours was saved.',
  );
}

/** Call it under the record's lock. A save that names no version is accepted. */
export function assertCurrent(sent: number | undefined, stored: number): void {
  if (sent !== undefined && sent !== stored) throw stale();
}

function body(
  statusCode: number,
  errorCode: string,
  message: string,
  fields?: FieldErrors,
): ErrorBody {
  return {
    errorCode,
    statusCode,
    message,
    messages: fields ? fieldMessages(fields) : [message],
    fields,
  };
}

export function toErrorBody(error: unknown): ErrorBody {
  if (error instanceof Refusal)
    return body(STATUS[error.code], error.code, error.message, error.fields);
  if (error instanceof AuthError)
    return body(AUTH_STATUS[error.code] ?? 422, error.code, error.message);
  const outage = error instanceof Unavailable ? error : outageOf(error);
  if (outage) return body(STATUS.unavailable, 'unavailable', outage.message);
  if (error instanceof MissingFile) return body(500, 'missing-file', error.message);
  return body(500, 'server-error', 'Something went wrong on our side. Please try again.');
}
