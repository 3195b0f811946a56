import { UserPen } from 'lucide-react';
import { getIntake, getMedicationStatements } from '@core/record/intake/use-cases';
import {
  chartReaders,
  clerks,
  everyoneActive,
  inPerson,
  staffWith,
} from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { Disagreements } from './disagreements';
import { MedicationChanges } from './medications/medication-changes';
import { AllergyChanges, AnswerChanges, RatingChanges } from './section-changes';
import { IntakeProgressCard, MedicationsCard } from './summary-cards';

const IntakeRoutes = lazyScreen(async () => (await import('./intake-routes')).IntakeRoutes);

const MedicationTool = lazyScreen(
  async () => (await import('./medications/medication-tool')).MedicationTool,
);

export const intakeSlice: Slice = {
  recordScreens: [{ path: 'intake/*', element: <IntakeRoutes />, shownTo: everyoneActive }],
  tabs: [
    {
      to: '/intake',
      label: 'Intake',
      ownLabel: 'Health profile',
      under: 'history',
      shownTo: chartReaders,
      order: 10,
    },
    {
      to: '/intake/medication-statements',
      label: 'Medications',
      under: 'treatment',
      shownTo: chartReaders,
      order: 20,
      keywords: 'supplements medicines',
    },
    {
      to: '/intake/general-information',
      label: 'Details',
      keywords: 'general information contact',
      under: 'admin',
      shownTo: clerks,
      order: 10,
    },
  ],
  visitTools: [
    {
      label: 'Medication',
      section: 'plan',
      element: <MedicationTool />,
      writes: 'medication-statements',
      shownTo: staffWith('edit-charts'),
      order: 40,
    },
  ],
  settings: [
    {
      to: '/intake/general-information',
      label: 'Name and contact details',
      detail: 'How your practices know and reach you',
      icon: UserPen,
      under: 'account',
      shownTo: inPerson,
      order: 20,
    },
  ],
  cards: [
    { element: <AllergyChanges />, shownTo: chartReaders, at: { 'changes-top': 10 } },
    { element: <MedicationChanges />, shownTo: chartReaders, at: { changes: 20 } },
    { element: <RatingChanges />, shownTo: chartReaders, at: { changes: 30 } },
    { element: <AnswerChanges />, shownTo: chartReaders, at: { changes: 50 } },
    {
      element: <Disagreements />,
      shownTo: chartReaders,
      at: { 'summary-top': 40 },
      reads: ({ patientId }) => [planRead(getIntake, { patientId })],
    },
    {
      element: <MedicationsCard />,
      shownTo: chartReaders,
      at: { 'summary-main': 20, 'home-side': 40, 'beside-plan': 10, 'beside-note': 30 },
      reads: ({ patientId }) => [planRead(getMedicationStatements, { patientId })],
    },
    {
      element: <IntakeProgressCard />,
      shownTo: chartReaders,
      at: { 'home-side': 30 },
      reads: ({ patientId }) => [planRead(getIntake, { patientId })],
    },
  ],
};
