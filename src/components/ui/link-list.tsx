import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { cn } from './class-names';

export function LinkList({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y">{children}</ul>;
}

interface LinkRowProps {
  /** Null for a row that leads nowhere. */
  to: string | null;
  lead?: ReactNode;
  detail?: ReactNode;
  trail?: ReactNode;
  /** A control beside the link. */
  action?: ReactNode;
  onClick?: () => void;
  children: ReactNode;
}

const ROW =
  'flex min-h-12 items-center gap-3 px-4 py-2.5 sm:px-6 dense:min-h-0 dense:px-4 dense:py-1.5';

export function LinkRow({
  to,
  lead,
  detail,
  trail,
  action,
  onClick,
  children,
}: LinkRowProps): ReactNode {
  const content = (
    <>
      {lead}
      <span className="grid min-w-0 grow wrap-anywhere">
        <span>{children}</span>
        {detail && <span className="text-xs text-muted">{detail}</span>}
      </span>
      {trail}
    </>
  );
  return (
    <li className={to === null ? ROW : 'flex items-center'}>
      {to === null ? (
        content
      ) : (
        <Link
          to={to}
          onClick={onClick}
          className={cn(
            ROW,
            'min-w-0 grow -outline-offset-2 hover:bg-canvas/70',
            !!action && 'max-sm:pr-2',
          )}
        >
          {content}
          {!action && <ChevronRight size={16} className="shrink-0 text-edge" aria-hidden />}
        </Link>
      )}
      {action && <div className="shrink-0 pr-2 sm:pr-4">{action}</div>}
    </li>
  );
}
