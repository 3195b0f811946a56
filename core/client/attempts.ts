import type { HttpRequest } from '../ports/http-api';
import type { TokenStorage } from '../ports/token-storage';
import { ApiError, mayBeSaved } from './errors';
import { createUnanswered } from './unanswered';

/** A change that has been sent, and is not known to be saved. */
interface Attempt {
  key: string;
  /** Who sent it, and to where. */
  target: string;
  content: string;
  /** How many requests with this key are on their way. */
  running: number;
  /** One of them may have been saved. */
  isInDoubt?: boolean;
}

export interface Attempts {
  /** Sends the request under the key of the attempt that it repeats, or under a new one. */
  send<Result>(
    sender: string,
    request: HttpRequest,
    carry: (key: string) => Promise<Result>,
  ): Promise<Result>;
  /** The person has gone on to another change, so the same request is now meant as a new one. */
  moveOn(): void;
  /** From now on, only the same request repeats an attempt that has failed. */
  leave: () => void;
  /** Any request to its address repeats one, for the next call alone. */
  resume: () => void;
}

/** A key opens nothing without its owner's bearer, so it need only differ from their others. */
export function newKey(): string {
  return [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join('-');
}

/** Such a save cannot happen twice, and a reloaded page starts from the version that it made. */
function namesVersion(body: unknown): boolean {
  return typeof body === 'object' && body !== null && 'version' in body && Boolean(body.version);
}

/** A change to another patient or another row may go to the same address, and is no edited try of this one. */
function subjectsOf(body: unknown): string[] {
  if (typeof body !== 'object' || body === null) return [];
  return Object.entries(body).flatMap(([field, value]: [string, unknown]) =>
    typeof value === 'string' && (field === 'id' || field === 'patientId')
      ? value
      : subjectsOf(value),
  );
}

export function createAttempts(storage: TokenStorage): Attempts {
  const unanswered = createUnanswered(storage);
  let open: Attempt[] = [];
  let isResuming = false;
  const uploads = new WeakMap<Uint8Array, Attempt>();

  const isOpen = (key: string): boolean => open.some((attempt) => attempt.key === key);

  function leave(): void {
    open = open.filter(({ running }) => running > 0);
  }

  function moveOn(): void {
    leave();
    unanswered.keepOnly(isOpen);
  }

  function attemptAt(target: string, content: string, outlivesPage: boolean): Attempt {
    const here = open.filter((attempt) => attempt.target === target);
    // What was edited after a failure keeps its key too: the server then says if the first was saved.
    const earlier =
      here.find((attempt) => attempt.content === content) ??
      here.find(({ running }) => running === 0);
    if (earlier) return Object.assign(earlier, { content });
    const stored = outlivesPage ? unanswered.keysAt(target, isResuming ? undefined : content) : [];
    const left = stored.find((key) => !isOpen(key));
    const attempt = {
      key: left ?? newKey(),
      target,
      content,
      running: 0,
      isInDoubt: Boolean(left),
    };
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
    leave,
    resume: () => void (isResuming = true),
    async send(sender, { method, url, body }, carry) {
      const address = `${sender} ${method} ${url}`;
      if (body instanceof Uint8Array) return upload(address, body, carry);
      const target = [address, ...subjectsOf(body)].join(' ');

      const outlivesPage = !namesVersion(body);
      const attempt = attemptAt(target, JSON.stringify(body ?? null), outlivesPage);
      isResuming = false;
      const close = (): void => void (open = open.filter((each) => each !== attempt));
      // Before it is sent, since the page may be reloaded while it waits.
      if (outlivesPage) unanswered.add(target, attempt.content, attempt.key);
      attempt.running++;
      try {
        const result = await carry(attempt.key);
        close();
        moveOn();
        return result;
      } catch (error) {
        // Any other refusal says nothing about an earlier try.
        if (error instanceof ApiError && error.code === 'already-saved') close();
        attempt.isInDoubt ||= mayBeSaved(error);
        if (!isOpen(attempt.key) || (!attempt.isInDoubt && attempt.running === 1))
          unanswered.keepOnly((key) => key !== attempt.key);
        throw error;
      } finally {
        attempt.running--;
      }
    },
  };
}
