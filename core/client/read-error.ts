import * as z from 'zod/mini';
import type { HttpResponse } from '../ports/http-api';
import { ApiError } from './errors';

// Each field falls back by itself: a proxy's error body may have any of them in another shape.
const lenientBody = z.object({
  messages: z.catch(z.array(z.string()), []),
  message: z.catch(z.string(), ''),
  errorCode: z.catch(z.union([z.string(), z.number()]), ''),
  fields: z.catch(z.record(z.string(), z.string()), {}),
});

const withMessage = z.object({ message: z.string() });
const embeddedError = z.union([withMessage, z.object({ error: withMessage })]);

/** A server may pass on another service's JSON error inside its own message. */
function surfaceEmbedded(message: string): string {
  try {
    const embedded = embeddedError.parse(JSON.parse(/\{.*\}/s.exec(message)?.[0] ?? ''));
    return 'error' in embedded ? embedded.error.message : embedded.message;
  } catch {
    return message;
  }
}

export function readError({ status, body }: HttpResponse): ApiError {
  const parsed = lenientBody.safeParse(body instanceof Uint8Array ? null : body);
  if (!parsed.success) return new ApiError('Response returned an error code', status);

  const { messages, message, errorCode, fields } = parsed.data;
  const code = String(errorCode) || null;
  const text =
    messages.join(', ') || message || (code ? `Error ${code}` : 'An unknown error occurred');
  return new ApiError(surfaceEmbedded(text), status, code, fields);
}
