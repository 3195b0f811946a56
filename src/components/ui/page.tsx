import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { cn } from './class-names';
import { Heading, UnderHeading, useIsTopHeading } from './heading';

export const TO_SETTINGS = { to: '/settings', label: 'Settings' };

interface PageProps {
  title: string;
  description?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** For forms and prose, which read badly across a wide screen. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  description,
  back,
  actions,
  narrow,
  children,
}: PageProps): ReactNode {
  return (
    <div className={cn('space-y-4 sm:space-y-6', narrow && 'mx-auto max-w-3xl in-[#main]:ml-0')}>
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 space-y-1">
          {back && (
            <Link
              to={back.to}
              data-back
              className="-ml-1 inline-flex min-h-8 items-center gap-0.5 font-medium text-navy hover:underline"
            >
              <ChevronLeft size={16} aria-hidden />
              {back.label}
            </Link>
          )}
          <Heading
            className={cn('font-medium tracking-tight', useIsTopHeading() ? 'text-2xl' : 'text-xl')}
          >
            {title}
          </Heading>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2 max-sm:*:grow">{actions}</div>}
      </div>
      <UnderHeading>{children}</UnderHeading>
    </div>
  );
}
