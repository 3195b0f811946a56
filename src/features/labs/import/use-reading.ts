import { useEffect, useState } from 'react';
import type { Reading, ReadRequest } from './reading';

interface Progress {
  /** While the same file is read again with other choices, its last reading. */
  reading: Reading | null;
  isReading: boolean;
}

/** Reads a file off the main thread. Another request, or none, stops it. */
export function useReading(startReader: () => Worker, request: ReadRequest | null): Progress {
  const [done, setDone] = useState<{ request: ReadRequest; reading: Reading } | null>(null);
  useEffect(() => {
    if (!request) return undefined;
    const worker = startReader();
    const finish = (reading: Reading): void => {
      setDone({ request, reading });
      worker.terminate();
    };
    worker.addEventListener('message', ({ data }: MessageEvent<Reading | object>) => {
      // pdf.js, on finding itself in a worker, announces that to the page.
      if ('preview' in data || 'problem' in data) finish(data);
    });
    worker.addEventListener('error', () =>
      finish({
        problem:
          'The reader could not be started. Check your connection and choose the file again.',
      }),
    );
    worker.postMessage(request);
    return () => worker.terminate();
  }, [startReader, request]);
  return {
    reading: done && done.request.file === request?.file ? done.reading : null,
    isReading: request !== null && done?.request !== request,
  };
}
