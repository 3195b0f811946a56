import { FlaskConical, FolderOpen, History, Plus, Target, Upload } from 'lucide-react';
import { countUnreviewedResults } from '@core/record/labs/review-use-cases';
import { getLatestResults } from '@core/record/labs/use-cases';
import { getResultNotices } from '@core/record/labs/version-use-cases';
import { chartReaders, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { LatestResultsCard } from './latest-results-card';
import { ResultChanges } from './result-changes';
import { ResultsPart } from './reviews/results-part';
import { ReviewQueueCard } from './reviews/review-queue-card';
import { WaitingResults } from './reviews/waiting-results';

const LabRoutes = lazyScreen(async () => (await import('./lab-routes')).LabRoutes);
const ReviewRoutes = lazyScreen(async () => (await import('./reviews/review-routes')).ReviewRoutes);

export function labsSlice(startReader: () => Worker): Slice {
  return {
    screens: [
      { path: 'lab-review/*', element: <ReviewRoutes />, shownTo: staffWith('review-labs') },
    ],
    recordScreens: [
      { path: 'labs/*', element: <LabRoutes startReader={startReader} />, shownTo: chartReaders },
    ],
    menu: [
      {
        to: '/lab-review',
        label: 'Lab review',
        icon: FlaskConical,
        shownTo: staffWith('review-labs'),
        order: 30,
      },
    ],
    destinations: [
      {
        to: '/lab-review/history',
        label: 'Lab review history',
        icon: History,
        shownTo: staffWith('review-labs'),
      },
      { to: '/labs/by-date', label: 'Lab results by date', icon: History, shownTo: thePatient },
      { to: '/labs/files', label: 'Imported lab files', icon: FolderOpen, shownTo: thePatient },
    ],
    tabs: [
      {
        to: '/labs',
        label: 'Lab results',
        under: 'results',
        shownTo: chartReaders,
        order: 10,
        keywords: 'labs',
      },
    ],
    settings: [
      {
        to: '/lab-review/optimal-ranges',
        label: 'Optimal ranges',
        detail: 'Your own targets for lab results',
        icon: Target,
        under: 'charting',
        shownTo: staffWith('review-labs'),
        order: 50,
      },
    ],
    actions: [
      {
        label: 'Enter a lab result',
        icon: Plus,
        shownTo: thePatient,
        opens: '/labs/new',
        keywords: 'new add',
      },
      {
        label: 'Import lab results',
        icon: Upload,
        shownTo: thePatient,
        opens: '/labs/import',
        keywords: 'upload',
      },
    ],
    chartActions: [
      {
        label: 'Enter a lab result',
        icon: Plus,
        shownTo: staffWith('edit-charts'),
        opens: ({ id }) => `/patients/${id}/labs/new`,
        keywords: 'new add',
      },
      {
        label: 'Import lab results',
        icon: Upload,
        shownTo: staffWith('edit-charts'),
        opens: ({ id }) => `/patients/${id}/labs/import`,
        keywords: 'upload',
      },
    ],
    cards: [
      { element: <ResultChanges />, shownTo: chartReaders, at: { changes: 10 } },
      {
        element: <LatestResultsCard />,
        shownTo: chartReaders,
        at: { 'summary-side': 40, 'home-main': 10, 'beside-note': 40 },
        reads: ({ patientId }) => [
          planRead(getLatestResults, { patientId }),
          planRead(getResultNotices, { patientId }),
        ],
      },
      {
        element: <WaitingResults />,
        shownTo: staffWith('review-labs'),
        at: { 'summary-side': 10, 'beside-note': 5 },
        reads: ({ patientId }) => [planRead(countUnreviewedResults, { patientId })],
      },
      { element: <ResultsPart />, shownTo: staffWith('review-labs'), at: { inbox: 10 } },
      {
        element: <ReviewQueueCard />,
        shownTo: staffWith('review-labs'),
        at: { 'dashboard-urgent': 10 },
      },
    ],
  };
}
