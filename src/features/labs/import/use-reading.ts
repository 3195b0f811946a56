import { useEffect, useState } from 'react';
import type { Reading } from './reading';

/** Reads a file off the main thread. Null while that is under way; another file, or none, stops it. */
export function useReading(file: File | null): Reading | null {
  const [done, setDone] = useState<{ file: File; reading: Reading } | null>(null);
  useEffect(() => {
    if (!file) return undefined;
    const worker = new Worker(new URL('./read-file.worker.ts', import.meta.url), {
      type: 'module',
    });
    const finish = (reading: Reading): void => {
      setDone({ file, reading });
      worker.terminate();
    };
    worker.addEventListener('message', ({ data }: MessageEvent<Reading>) => finish(data));
    worker.addEventListener('error', () =>
      finish({
        problem:
          'The reader could not be started. Check your connection and choose the file again.',
      }),
    );
    worker.postMessage(file);
    return () => worker.terminate();
  }, [file]);
  return done?.file === file ? done.reading : null;
}
