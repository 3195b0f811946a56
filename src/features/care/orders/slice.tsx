import { TestTubes } from 'lucide-react';
import { listAwaitedTests } from '@core/care/awaited/use-cases';
import { chartReaders, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice, SliceCard } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { AwaitedTestsCard, OrderedTestsCard, OwnDueLabsCard } from './awaited-cards';
import { OverdueLabsPart, PracticeDueLabsCard } from './due-labs-cards';
import { OrderChanges } from './order-changes';

const OrderRoutes = lazyScreen(async () => (await import('./order-routes')).OrderRoutes);
const SavedPanelsPage = lazyScreen(
  async () => (await import('./saved-panels-page')).SavedPanelsPage,
);

const [readers, writers] = [staffWith('view-charts'), staffWith('edit-charts')];

const reads: SliceCard['reads'] = ({ patientId }) => [planRead(listAwaitedTests, { patientId })];

const OrderTool = lazyScreen(async () => (await import('./order-editor')).OrderTool);

export const ordersSlice: Slice = {
  screens: [{ path: 'saved-panels', element: <SavedPanelsPage />, shownTo: writers }],
  recordScreens: [{ path: 'orders/*', element: <OrderRoutes />, shownTo: chartReaders }],
  tabs: [
    {
      to: '/orders',
      label: 'Orders',
      under: 'treatment',
      shownTo: chartReaders,
      order: 30,
      keywords: 'tests prescriptions',
    },
  ],
  visitTools: [
    { label: 'Order tests', section: 'plan', element: <OrderTool />, shownTo: writers, order: 50 },
  ],
  settings: [
    {
      to: '/saved-panels',
      label: 'Saved panels',
      detail: 'Tests that you often order together',
      icon: TestTubes,
      under: 'charting',
      shownTo: writers,
      order: 40,
    },
  ],
  chartActions: [
    {
      label: 'Order tests',
      icon: TestTubes,
      shownTo: writers,
      opens: ({ id }) => `/patients/${id}/orders/new`,
      keywords: 'new labs',
    },
  ],
  cards: [
    { element: <OrderChanges />, shownTo: chartReaders, at: { changes: 71 } },
    { element: <OwnDueLabsCard />, shownTo: thePatient, at: { 'home-side': 20 }, reads },
    { element: <AwaitedTestsCard />, shownTo: readers, at: { 'summary-side': 35 }, reads },
    {
      element: <OrderedTestsCard />,
      shownTo: chartReaders,
      at: { 'above-plans': 10, 'visit-summary': 20 },
    },
    { element: <PracticeDueLabsCard />, shownTo: readers, at: { 'dashboard-upcoming': 10 } },
    { element: <OverdueLabsPart />, shownTo: readers, at: { inbox: 40 } },
  ],
};
