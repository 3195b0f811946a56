import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { cn } from './class-names';
import { useDocumentTitle } from './document-title';
import { UnderHeading } from './heading';

interface AuthCardProps {
  title: string;
  description?: ReactNode;
  /** Makes the card an outcome, centred under its icon. */
  outcome?: { icon: LucideIcon; tone: 'success' | 'warning' };
  wide?: boolean;
  footer?: ReactNode;
  children?: ReactNode;
}

/** The centred card of every screen that is shown before signing in. */
export function AuthCard({
  title,
  description,
  outcome,
  wide,
  footer,
  children,
}: AuthCardProps): ReactNode {
  useDocumentTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div
      className={cn(
        'mx-auto w-full space-y-6',
        wide || outcome ? 'max-w-[552px]' : 'max-w-[440px]',
      )}
    >
      <div className="grid grid-cols-1 gap-6 card p-6 sm:p-8">
        <div className={cn('space-y-2', outcome && 'text-center')}>
          {outcome && (
            <span
              className={cn(
                'mx-auto mb-4 grid size-14 place-items-center rounded-full',
                outcome.tone === 'success'
                  ? 'bg-success-soft text-success'
                  : 'bg-warning-soft text-warning',
              )}
            >
              <outcome.icon size={28} aria-hidden />
            </span>
          )}
          <h1 ref={heading} tabIndex={-1} className="text-2xl font-medium tracking-tight">
            {title}
          </h1>
          {description && <div className="space-y-1 text-muted">{description}</div>}
        </div>
        <UnderHeading>{children}</UnderHeading>
      </div>
      {footer && <div className="space-y-2 text-center text-muted">{footer}</div>}
    </div>
  );
}
