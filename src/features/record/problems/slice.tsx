import { getIntake } from '@core/record/intake/use-cases';
import { getProblems } from '@core/record/problems/use-cases';
import { chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { ProblemChanges } from './problem-changes';
import { ProblemsCard } from './problems-card';

const ProblemsPage = lazyScreen(async () => (await import('./problems-page')).ProblemsPage);
const DiagnosisTool = lazyScreen(async () => (await import('./diagnosis-tool')).DiagnosisTool);

export const problemsSlice: Slice = {
  recordScreens: [{ path: 'problems', element: <ProblemsPage />, shownTo: chartReaders }],
  tabs: [
    {
      to: '/problems',
      label: 'Problems',
      ownLabel: 'Health problems',
      under: 'history',
      shownTo: chartReaders,
      order: 20,
      keywords: 'diagnoses',
    },
  ],
  visitTools: [
    {
      label: 'Diagnosis',
      section: 'assessment',
      element: <DiagnosisTool />,
      writes: 'medical-history',
      shownTo: staffWith('edit-charts'),
      order: 30,
    },
  ],
  cards: [
    { element: <ProblemChanges />, shownTo: chartReaders, at: { changes: 25 } },
    {
      element: <ProblemsCard />,
      shownTo: chartReaders,
      at: { 'summary-main': 10 },
      reads: ({ patientId }) => [
        planRead(getProblems, { patientId }),
        planRead(getIntake, { patientId }),
      ],
    },
  ],
};
