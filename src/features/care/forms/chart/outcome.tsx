import type { ReactNode } from 'react';
import { describeScore } from '@core/care/forms/describe';
import { CONSENT_STATUSES, type ResponseSummary } from '@core/care/forms/response-contract';
import { Badge } from '@/components/ui/badge';

export function Outcome({ response }: { response: ResponseSummary }): ReactNode {
  const { consent, isScored, alerts, alertSeen, missing } = response;
  return (
    <span className="flex max-w-1/2 shrink-0 flex-wrap items-center justify-end gap-x-2 gap-y-1 text-right">
      {alerts.length > 0 && <Badge tone={alertSeen ? 'danger' : 'critical'}>Alert</Badge>}
      {missing.length > 0 && <Badge>Unfinished</Badge>}
      {isScored && <span className="font-medium tabular-nums">{describeScore(response)}</span>}
      {consent && (
        <Badge tone={consent.status === 'standing' ? 'success' : 'warning'}>
          {CONSENT_STATUSES[consent.status]}
        </Badge>
      )}
    </span>
  );
}
