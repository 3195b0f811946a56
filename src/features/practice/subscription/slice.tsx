import { CreditCard } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const BillingPage = lazyScreen(async () => (await import('./billing-page')).BillingPage);

export const subscriptionSlice: Slice = {
  screens: [{ path: 'billing', element: <BillingPage />, shownTo: staffWith('manage-billing') }],
  settings: [
    {
      to: '/billing',
      label: 'Subscription',
      detail: 'What the practice pays for Throughline',
      icon: CreditCard,
      under: 'practice',
      shownTo: staffWith('manage-billing'),
      order: 40,
    },
  ],
};
