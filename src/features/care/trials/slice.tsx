import { TrendingUp } from 'lucide-react';
import { getPreferences } from '@core/account/preferences/use-cases';
import { listTrials } from '@core/care/trials/use-cases';
import { chartReaders, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice, SliceCard } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { DueTrialsPart } from './due-trials-part';
import {
  CURRENT,
  OffersCard,
  OwnTrialsCard,
  PlanTrialsCard,
  SummaryTrialsCard,
  VisitTrialsCard,
} from './trial-cards';
import { TrialChanges } from './trial-changes';

const TrialRoutes = lazyScreen(async () => (await import('./trial-routes')).TrialRoutes);
const OutcomesPage = lazyScreen(
  async () => (await import('./outcomes/outcomes-page')).OutcomesPage,
);

const [readers, writers] = [staffWith('view-charts'), staffWith('edit-charts')];

const reads: SliceCard['reads'] = ({ patientId }) => [
  planRead(listTrials, { patientId, ...CURRENT }),
  planRead(getPreferences, {}),
];

export const trialsSlice: Slice = {
  screens: [{ path: 'outcomes', element: <OutcomesPage />, shownTo: readers }],
  recordScreens: [{ path: 'trials/*', element: <TrialRoutes />, shownTo: chartReaders }],
  menu: [{ to: '/outcomes', label: 'Outcomes', icon: TrendingUp, shownTo: readers, order: 45 }],
  tabs: [{ to: '/trials', label: 'Trials', under: 'treatment', shownTo: chartReaders, order: 40 }],
  cards: [
    { element: <SummaryTrialsCard />, shownTo: readers, at: { 'summary-changes': 5 }, reads },
    { element: <VisitTrialsCard />, shownTo: readers, at: { 'beside-note': 7 } },
    { element: <OwnTrialsCard />, shownTo: thePatient, at: { 'home-main': 5 }, reads },
    { element: <PlanTrialsCard />, shownTo: chartReaders, at: { 'below-plans': 10 } },
    {
      element: <OffersCard />,
      shownTo: writers,
      at: { 'above-plans': 5, 'above-medications': 10 },
    },
    { element: <DueTrialsPart />, shownTo: readers, at: { 'inbox-side': 20 } },
    { element: <TrialChanges />, shownTo: chartReaders, at: { changes: 73 } },
  ],
};
