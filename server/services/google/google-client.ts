import type * as z from 'zod/mini';
import { errorCode } from '../../config/startup-error';
import { Unavailable } from '../unavailable';

const TIMEOUT_MS = 5000;

/** The one way from this server to Google. Each failure is an `Unavailable`. */
export interface GoogleClient {
  /** `address` has no scheme, as in `oauth2.googleapis.com/token`. */
  urlOf(address: string): string;
  /** Whatever its status. */
  send(address: string, init?: RequestInit): Promise<Response>;
  /** The body of a success. */
  read<Body>(response: Response, shape: z.ZodMiniType<Body>): Promise<Body>;
}

/** A stand-in is addressed as Firebase's emulator is, with Google's host as the first segment. */
export function createGoogleClient(service: string, standInUrl?: string): GoogleClient {
  const urlOf = (address: string): string =>
    standInUrl ? `${standInUrl}/${address}` : `https://${address}`;
  return {
    urlOf,
    async send(address, init) {
      try {
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        return await fetch(urlOf(address), { ...init, redirect: 'manual', signal });
      } catch (error) {
        const cause = error instanceof Error ? (errorCode(error.cause) ?? error.name) : 'no answer';
        throw new Unavailable(service, `${cause} from ${new URL(urlOf(address)).host}`);
      }
    },
    async read(response, shape) {
      const parsed = shape.safeParse(await response.json().catch(() => null));
      if (response.ok && parsed.success) return parsed.data;
      const cause = response.ok ? 'an unreadable answer' : `HTTP ${response.status}`;
      throw new Unavailable(service, `${cause} from ${response.url}`);
    },
  };
}
