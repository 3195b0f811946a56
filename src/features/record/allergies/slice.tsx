import { checkRegimen } from '@core/record/regimen/use-cases';
import { chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { AllergyConflicts, AllergyListChanges, CURRENT_MEDICATIONS } from './allergy-notices';

const AllergiesPage = lazyScreen(async () => (await import('./allergies-page')).AllergiesPage);
const AllergyTool = lazyScreen(async () => (await import('./allergy-editor')).AllergyTool);

export const allergiesSlice: Slice = {
  recordScreens: [{ path: 'allergies', element: <AllergiesPage />, shownTo: chartReaders }],
  tabs: [
    { to: '/allergies', label: 'Allergies', under: 'history', shownTo: chartReaders, order: 30 },
  ],
  visitTools: [
    {
      label: 'Allergy',
      section: 'subjective',
      element: <AllergyTool />,
      writes: 'medical-history',
      shownTo: staffWith('edit-charts'),
      order: 10,
    },
  ],
  cards: [
    { element: <AllergyListChanges />, shownTo: chartReaders, at: { 'changes-top': 5 } },
    {
      element: <AllergyConflicts />,
      shownTo: staffWith('view-charts'),
      at: { 'summary-top': 3, 'beside-note': 3 },
      reads: ({ patientId }) => [planRead(checkRegimen, { patientId, body: CURRENT_MEDICATIONS })],
    },
  ],
};
