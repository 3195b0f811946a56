import { setTimeout as sleep } from 'node:timers/promises';

/** Runs a job again and again, never overlapping itself. The returned stop waits for the last run. */
export function repeat(
  job: (stopping: AbortSignal) => Promise<void>,
  everyMs: number,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async () => {
    while (!stopping.signal.aborted) {
      await job(stopping.signal).catch(onError);
      await sleep(everyMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
