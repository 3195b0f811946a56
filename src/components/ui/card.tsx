import { useId, type ReactNode } from 'react';
import { cn } from './class-names';
import { Heading, UnderHeading } from './heading';

interface CardProps {
  title: string;
  /** For a screen reader, where cards with one title may stand side by side. */
  detail?: string;
  description?: ReactNode;
  action?: ReactNode;
  /** For a table or a list, which runs to the edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({
  title,
  detail,
  description,
  action,
  flush,
  className,
  children,
}: CardProps): ReactNode {
  const id = useId();
  return (
    <section
      {...(detail ? { 'aria-label': `${title}: ${detail}` } : { 'aria-labelledby': id })}
      className={cn('min-w-0 card', flush ? 'overflow-clip' : 'break-inside-avoid', className)}
    >
      <div className="flex break-after-avoid items-start justify-between gap-4 px-4 pt-4 pb-3 sm:px-6 dense:px-4 dense:pt-2.5 dense:pb-1">
        <div className="min-w-0">
          <Heading id={id} className="text-base font-medium dense:text-sm/6">
            {title}
          </Heading>
          {description && <p className="text-muted dense:text-xs">{description}</p>}
        </div>
        {action && (
          <div className="flex shrink-0 items-center gap-4 leading-6 print:hidden">{action}</div>
        )}
      </div>
      <UnderHeading>
        <div
          className={
            flush
              ? 'border-t'
              : 'space-y-5 px-4 pb-4 sm:px-6 sm:pb-6 dense:space-y-3 dense:px-4 dense:pb-3'
          }
        >
          {children}
        </div>
      </UnderHeading>
    </section>
  );
}
