import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface StatCardProps {
  label: string;
  /** What is counted, or over what period. */
  note: string;
  link?: { to: string; label: string };
  children: ReactNode;
}

export function StatCards({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">{children}</div>;
}

export function StatCard({ label, note, link, children }: StatCardProps): ReactNode {
  return (
    <section
      aria-label={label}
      className="flex min-w-0 flex-col items-start gap-2 card p-4 sm:px-6"
    >
      <div>
        <p className="font-medium">{label}</p>
        <p className="text-xs text-muted">{note}</p>
      </div>
      <div className="max-w-full grow space-y-1">{children}</div>
      {link && (
        <Link to={link.to} className="link">
          {link.label}
        </Link>
      )}
    </section>
  );
}

export function StatValue({ children }: { children: string | number }): ReactNode {
  return (
    <p className="text-2xl font-medium tracking-tight sm:text-3xl">
      {children.toLocaleString('en-US')}
    </p>
  );
}
