import type { ReactNode } from 'react';
import { cn } from './class-names';

/** How often a count in the menu, and the list behind it, is read again. */
export const POLL_MS = 60_000;

/** An inbox is counted no further than 100. */
export function shortCount(count: number): string {
  return count > 99 ? '99+' : String(count);
}

interface MenuCountProps {
  count: number | undefined;
  /** Follows the number, for a screen reader. */
  meaning: string;
  isUrgent?: boolean;
}

export function MenuCount({ count, meaning, isUrgent }: MenuCountProps): ReactNode {
  if (!count) return null;
  return (
    <span
      className={cn(
        'ml-auto rounded-full px-1.5 text-xs/5 text-white',
        isUrgent ? 'bg-danger' : 'bg-navy',
      )}
    >
      {shortCount(count)}
      <span className="sr-only"> {meaning}</span>
    </span>
  );
}
