import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface StatCardProps {
  label: string;
  value: string | number;
  link?: { to: string; label: string };
  children?: ReactNode;
}

export function StatCard({ label, value, link, children }: StatCardProps): ReactNode {
  return (
    <section
      aria-label={label}
      className="grid content-start justify-items-start gap-1 card p-4 sm:px-6"
    >
      <p className="text-muted">{label}</p>
      <p className="text-3xl font-medium tracking-tight">{value.toLocaleString('en-US')}</p>
      {children}
      {link && (
        <Link to={link.to} className="mt-1 link">
          {link.label}
        </Link>
      )}
    </section>
  );
}
