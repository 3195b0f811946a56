import { CreditCard } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isOngoing, type Standing } from '@core/practice/subscription/standing';
import { getBillingStanding, getSubscription } from '@core/practice/subscription/use-cases';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useAddressFilters } from '@/hooks/address-filters';
import { useIsDemo } from '@/hooks/installation';
import { useRead, useRefreshReads } from '@/hooks/use-cases';
import { InvoicesCard } from './invoices-card';
import { PlansCard } from './plans-card';
import { SubscriptionCard } from './subscription-card';

const LOOK_AGAIN_AFTER_SECONDS = [2, 5, 10, 20, 40, 80];

/** Someone who comes back from Stripe is often here before its webhook is. */
function useLookAgain(isBack: boolean): void {
  const refresh = useRefreshReads();
  useEffect(() => {
    const timers = (isBack ? LOOK_AGAIN_AFTER_SECONDS : []).map((seconds) =>
      setTimeout(() => void refresh(), seconds * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [isBack, refresh]);
}

function Account({ standing }: { standing: Standing }): ReactNode {
  const query = useRead(getSubscription, {});
  const from = useAddressFilters().text('from');
  useLookAgain(from !== undefined);
  return (
    <Loaded query={query}>
      {(subscription) => {
        const needsPlan = !isOngoing(subscription.status);
        return (
          <>
            {needsPlan && from === 'checkout' && (
              <Notice tone="info" title="Waiting for Stripe to confirm the payment">
                The subscription appears here once it has. There is no need to pay again.
              </Notice>
            )}
            {needsPlan && (
              <PlansCard trialEndsAt={standing.state === 'trial' ? standing.endsAt : undefined} />
            )}
            <SubscriptionCard subscription={subscription} />
            <InvoicesCard />
          </>
        );
      }}
    </Loaded>
  );
}

export function BillingPage(): ReactNode {
  const query = useRead(getBillingStanding, {});
  const description = useIsDemo()
    ? 'The demo uses a stand-in for Stripe, so you can try everything. No money changes hands.'
    : 'The practice’s subscription to Throughline.';
  return (
    <Page title="Subscription" back={TO_SETTINGS} description={description}>
      <Loaded query={query}>
        {(standing) =>
          standing.state === 'off' ? (
            <div className="card">
              <EmptyState icon={CreditCard} title="Billing is off">
                This installation does not charge practices. There is nothing to pay, and nothing is
                locked.
              </EmptyState>
            </div>
          ) : (
            <Account standing={standing} />
          )
        }
      </Loaded>
    </Page>
  );
}
