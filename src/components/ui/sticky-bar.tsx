import type { ReactNode } from 'react';

/** Keeps a long page's main action in reach. */
export function StickyBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 z-10 -mx-4 flex flex-wrap items-center gap-x-3 gap-y-2 border-t bg-white px-4 py-3 sm:mx-0 sm:rounded-xl sm:border sm:px-6 sm:shadow-sm">
      {children}
    </div>
  );
}
