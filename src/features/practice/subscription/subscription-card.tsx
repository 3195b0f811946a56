import type { ReactNode } from 'react';
import type { Subscription } from '@core/practice/subscription/contract';
import { formatPricing } from '@core/practice/subscription/pricing';
import { isOngoing } from '@core/practice/subscription/standing';
import {
  getCancelSubscriptionUrl,
  getUpdatePaymentMethodUrl,
  getUpdateSubscriptionUrl,
} from '@core/practice/subscription/use-cases';
import { formatDayOf } from '@core/time/format';
import { Card } from '@/components/ui/card';
import { Detail, Details } from '@/components/ui/details';
import { StripeButton } from '@/components/ui/stripe-button';
import { useUseCase } from '@/hooks/use-cases';
import { StatusBadge } from './status-badge';

function Changes({ isEnding }: { isEnding: boolean }): ReactNode {
  const update = useUseCase(getUpdateSubscriptionUrl);
  const changeMethod = useUseCase(getUpdatePaymentMethodUrl);
  const cancel = useUseCase(getCancelSubscriptionUrl);
  return (
    <div className="grid gap-2 border-t p-4 sm:flex sm:flex-wrap sm:px-6">
      <StripeButton getLink={() => update({})}>
        {isEnding ? 'Keep subscription' : 'Change plan'}
      </StripeButton>
      <StripeButton getLink={() => changeMethod({})}>Change payment method</StripeButton>
      {!isEnding && <StripeButton getLink={() => cancel({})}>Cancel subscription</StripeButton>}
    </div>
  );
}

export function SubscriptionCard({ subscription }: { subscription: Subscription }): ReactNode {
  const { plan, status, pricing, startDate, renewalDateTime, endDate } = subscription;
  if (!pricing) return null;
  const goesOn = isOngoing(status);
  return (
    <Card title="Your plan" action={<StatusBadge status={status} />} flush>
      <Details>
        <Detail label="Plan">{plan}</Detail>
        <Detail label="Price">{formatPricing(pricing)}</Detail>
        {startDate && <Detail label="Started">{formatDayOf(startDate)}</Detail>}
        {renewalDateTime && <Detail label="Renews">{formatDayOf(renewalDateTime)}</Detail>}
        {endDate && <Detail label={goesOn ? 'Ends' : 'Ended'}>{formatDayOf(endDate)}</Detail>}
      </Details>
      {goesOn && <Changes isEnding={endDate !== null} />}
    </Card>
  );
}
