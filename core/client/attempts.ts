import type { HttpRequest } from '../ports/http-api';
import { ApiError } from './errors';

/** A change that has been sent, and is not known to be saved. */
interface Attempt {
  key: string;
  /** Who sent it, and to where. */
  target: string;
  content: string;
  /** How many requests with this key are on their way. */
  running: number;
}

export interface Attempts {
  /** Sends the request under the key of the attempt that it repeats, or under a new one. */
  send<Result>(
    uid: string | undefined,
    request: HttpRequest,
    carry: (key: string) => Promise<Result>,
  ): Promise<Result>;
  /** The person has gone on to another change, so the same request is now meant as a new one. */
  moveOn(): void;
}

/** A key opens nothing without its owner's bearer, so it need only differ from their others. */
function newKey(): string {
  return [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join('-');
}

export function createAttempts(): Attempts {
  let open: Attempt[] = [];
  const uploads = new WeakMap<Uint8Array, Attempt>();

  function moveOn(): void {
    open = open.filter(({ running }) => running > 0);
  }

  function attemptAt(target: string, content: string): Attempt {
    const here = open.filter((attempt) => attempt.target === target);
    // What was edited after a failure keeps its key too: the server then says if the first was saved.
    const earlier =
      here.find((attempt) => attempt.content === content) ??
      here.find(({ running }) => running === 0);
    if (earlier) return Object.assign(earlier, { content });
    const attempt = { key: newKey(), target, content, running: 0 };
    open.push(attempt);
    return attempt;
  }

  /** An upload is one step of a larger change, and settles no other attempt. */
  async function upload<Result>(
    target: string,
    bytes: Uint8Array,
    carry: (key: string) => Promise<Result>,
  ): Promise<Result> {
    const earlier = uploads.get(bytes);
    const attempt =
      earlier?.target === target ? earlier : { key: newKey(), target, content: '', running: 0 };
    uploads.set(bytes, attempt);
    const result = await carry(attempt.key);
    uploads.delete(bytes);
    return result;
  }

  return {
    moveOn,
    async send(uid, { method, url, body }, carry) {
      const target = `${uid} ${method} ${url}`;
      if (body instanceof Uint8Array) return upload(target, body, carry);

      const attempt = attemptAt(target, JSON.stringify(body ?? null));
      const close = (): void => void (open = open.filter((each) => each !== attempt));
      attempt.running++;
      try {
        const result = await carry(attempt.key);
        close();
        moveOn();
        return result;
      } catch (error) {
        // Any other refusal says nothing about an earlier try.
        if (error instanceof ApiError && error.code === 'already-saved') close();
        throw error;
      } finally {
        attempt.running--;
      }
    },
  };
}
