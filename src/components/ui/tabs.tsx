import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { cn } from './class-names';

export const TAB =
  'flex items-center border-b-2 border-transparent font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-navy aria-[current]:text-navy';

export interface Tab {
  to: string;
  label: string;
}

/** Tabs that are addresses. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav
      aria-label={label}
      className="flex flex-wrap gap-x-6 shadow-[inset_0_-1px_var(--color-line)]"
    >
      {tabs.map(({ to, label: text }) => (
        <NavLink key={to} to={to} end className={cn(TAB, 'min-h-11')}>
          {text}
        </NavLink>
      ))}
    </nav>
  );
}
