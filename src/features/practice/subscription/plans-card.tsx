import type { ReactNode } from 'react';
import { formatPricing } from '@core/practice/subscription/pricing';
import {
  createCheckoutSession,
  listSubscriptionPlans,
} from '@core/practice/subscription/use-cases';
import { formatDayOf } from '@core/time/format';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { StripeButton } from '@/components/ui/stripe-button';
import { useRead, useUseCase } from '@/hooks/use-cases';

export function PlansCard({ trialEndsAt }: { trialEndsAt: string | undefined }): ReactNode {
  const plans = useRead(listSubscriptionPlans, {});
  const checkOut = useUseCase(createCheckoutSession);
  const trial = trialEndsAt ? `Your free trial runs until ${formatDayOf(trialEndsAt)}. ` : '';
  return (
    <Card
      title="Choose a plan"
      description={`${trial}A plan is charged from the day you subscribe.`}
    >
      <Loaded query={plans}>
        {({ data }) =>
          data.length === 0 ? (
            <p>No plan is on offer at the moment. Ask support, in the Help Center.</p>
          ) : (
            <ul className="grid gap-3 sm:grid-cols-[repeat(auto-fit,minmax(12rem,1fr))]">
              {data.map(({ name, description, pricing }) => (
                <li key={pricing.priceId} className="flex flex-col gap-1 rounded-xl border p-4">
                  <p className="font-medium">{name}</p>
                  <p className="text-base">{formatPricing(pricing)}</p>
                  <p className="mb-2 grow text-muted">{description}</p>
                  <StripeButton
                    variant="primary"
                    aria-label={`Subscribe to ${name}, ${formatPricing(pricing)}`}
                    getLink={() => checkOut({ body: { subscriptionPlan: pricing.priceId } })}
                  >
                    Subscribe
                  </StripeButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
