import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

export interface Tab {
  to: string;
  label: string;
  /** False for a tab that has addresses below its own. */
  end?: boolean;
}

/** Tabs that are addresses. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav
      aria-label={label}
      className="flex gap-6 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]"
    >
      {tabs.map(({ to, label: text, end = true }) => (
        <NavLink
          key={to}
          to={to}
          end={end}
          className="flex min-h-11 items-center border-b-2 border-transparent font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-navy aria-[current]:text-navy"
        >
          {text}
        </NavLink>
      ))}
    </nav>
  );
}
