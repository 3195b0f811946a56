import type { UseQueryResult } from '@tanstack/react-query';
import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '@core/client/errors';
import { formatPhone } from '@core/people/phone';
import { AuthCard } from '@/components/ui/auth-card';
import { Button } from '@/components/ui/button';
import { PanelSpinner } from '@/components/ui/spinner';
import { errorMessage } from '@/hooks/error-message';

export function isGone(error: unknown): boolean {
  return error instanceof ApiError && [404, 422].includes(error.status);
}

interface TroubleProps {
  query: UseQueryResult;
  /** For when there is nothing at the address. */
  title: string;
  children: ReactNode;
}

/** In place of a page whose read has no answer to show. */
export function Trouble({ query: { error, refetch }, title, children }: TroubleProps): ReactNode {
  if (!error) return <PanelSpinner />;
  const outcome = { icon: CalendarOff, tone: 'warning' } as const;
  return isGone(error) ? (
    <AuthCard title={title} outcome={outcome}>
      {children}
    </AuthCard>
  ) : (
    <AuthCard
      title="This page could not be loaded"
      description={errorMessage(error)}
      outcome={outcome}
    >
      <Button onClick={() => void refetch()}>Try again</Button>
    </AuthCard>
  );
}

export function Phone({ number }: { number: string }): ReactNode {
  return (
    <a href={`tel:${number}`} className="link whitespace-nowrap">
      {formatPhone(number)}
    </a>
  );
}
