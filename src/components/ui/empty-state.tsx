import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto grid max-w-md justify-items-center gap-1 px-4 py-10 text-center">
      <span className="mb-2 grid size-11 place-items-center rounded-full bg-navy-soft text-navy">
        <Icon size={20} aria-hidden />
      </span>
      <p className="text-base font-medium">{title}</p>
      {children && <p className="text-muted">{children}</p>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
