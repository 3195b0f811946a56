import type { ReactNode } from 'react';
import type { Connection } from '@core/care/checkout/contract';
import {
  connectPayments,
  disconnectPayments,
  getPaymentConnection,
} from '@core/care/checkout/use-cases';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { Loaded } from '@/components/ui/loaded';
import { StripeButton } from '@/components/ui/stripe-button';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';

const WORDS: Record<Connection['state'], string> = {
  off: 'Online payments are not turned on for this installation. Whoever runs it can do that.',
  unsupported: 'Online payments are not offered in your currency.',
  none: 'Let patients pay their invoices on Stripe’s page, straight into your practice’s own Stripe account.',
  incomplete:
    'Stripe does not let this account take payments at the moment. It may need more details, or still be checking them.',
  ready:
    'Patients can pay their invoices online. Refund such a payment in your Stripe dashboard, and the ledger follows.',
};

export function ConnectionCard(): ReactNode {
  const [connect, disconnect] = [useUseCase(connectPayments), useAction(disconnectPayments)];
  const question = {
    title: 'Stop taking payments online?',
    description:
      'Your Stripe account stays yours, and payments that are under way are still recorded. To start again, you set up an account anew.',
    confirmLabel: 'Disconnect',
    destructive: true,
    onConfirm: () => disconnect.mutateAsync({}),
  };
  return (
    <Card title="Online payments">
      <Loaded query={useRead(getPaymentConnection, {})}>
        {({ state }) => (
          <>
            <p>{WORDS[state]}</p>
            <div className="flex flex-wrap gap-2 empty:hidden">
              {(state === 'none' || state === 'incomplete') && (
                <StripeButton variant="primary" getLink={() => connect({})}>
                  {state === 'none' ? 'Set up with Stripe' : 'Continue at Stripe'}
                </StripeButton>
              )}
              {(state === 'incomplete' || state === 'ready') && (
                <ConfirmButton question={question}>Disconnect</ConfirmButton>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
