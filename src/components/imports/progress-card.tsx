import type { ReactNode } from 'react';
import { Progress } from '@/components/ui/progress';

interface ProgressCardProps {
  label: string;
  /** From 0 to 1. */
  share: number;
  action: ReactNode;
  children?: ReactNode;
}

export function ProgressCard({ label, share, action, children }: ProgressCardProps): ReactNode {
  return (
    <div className="flex items-center gap-4 card p-4 sm:px-6">
      <div className="min-w-0 grow space-y-2">
        <p className="wrap-anywhere">
          {label}: {Math.floor(share * 100)}%
        </p>
        <Progress label={label} value={share} max={1} />
        {children && <p className="text-xs text-muted">{children}</p>}
      </div>
      {action}
    </div>
  );
}
