import { notifyManager, useQueryClient, type QueryFilters } from '@tanstack/react-query';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { PanelSpinner } from './spinner';

export const FIRST_READS: QueryFilters = { predicate: ({ state }) => state.data === undefined };

const IsSettled = createContext(true);

/** False while the cards are out of sight, when none of them can take the focus. */
export function useIsSettled(): boolean {
  return use(IsSettled);
}

/**
 * For a stack of cards that each read for themselves. They start at once but stay out of sight until
 * their first reads are in, so that none pushes another from under a finger.
 */
export function Settled({ children }: { children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    if (isSettled) return undefined;
    let timer = 0;
    // Put off, so that a card that has its data can first start the reads that depend on it.
    function checkSoon(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (client.isFetching(FIRST_READS) === 0) setSettled(true);
      });
    }
    checkSoon();
    // Told when the cards are, and not before, or the check would still come first.
    const stopWatching = client.getQueryCache().subscribe(notifyManager.batchCalls(checkSoon));
    return () => {
      clearTimeout(timer);
      stopWatching();
    };
  }, [client, isSettled]);
  return (
    <>
      {!isSettled && <PanelSpinner />}
      <div hidden={!isSettled} className="space-y-4 sm:space-y-6">
        <IsSettled value={isSettled}>{children}</IsSettled>
      </div>
    </>
  );
}
