import { ClipboardCheck, ClipboardList } from 'lucide-react';
import { listFormRequests, listFormResponses } from '@core/care/forms/use-cases';
import {
  chartReaders,
  clerks,
  patientOrStaffWith,
  staffWith,
  thePatient,
} from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { AlertsPart, ChartAlerts, FormChanges, OwedNotice, OwedRow } from './cards';

const ChartFormRoutes = lazyScreen(
  async () => (await import('./chart/chart-routes')).ChartFormRoutes,
);
const BuilderRoutes = lazyScreen(
  async () => (await import('./builder/builder-routes')).BuilderRoutes,
);
const FormSettingsPage = lazyScreen(
  async () => (await import('./builder/settings-page')).FormSettingsPage,
);

const [readers, builders, managers] = [
  staffWith('view-charts'),
  staffWith('edit-charts'),
  staffWith('manage-practice'),
];

export const formsSlice: Slice = {
  screens: [
    { path: 'form-builder/*', element: <BuilderRoutes />, shownTo: builders },
    {
      path: 'form-settings',
      element: <FormSettingsPage />,
      shownTo: managers,
    },
  ],
  recordScreens: [
    { path: 'forms/*', element: <ChartFormRoutes />, shownTo: patientOrStaffWith('view-patients') },
  ],
  // The desk has no History tab.
  tabs: [
    {
      to: '/forms',
      label: 'Forms',
      under: 'history',
      shownTo: chartReaders,
      order: 40,
      keywords: 'consents questionnaires',
    },
    { to: '/forms', label: 'Forms', under: 'admin', shownTo: clerks, order: 20 },
  ],
  settings: [
    {
      to: '/form-builder',
      label: 'Forms and consents',
      detail: 'Build, import and publish what patients fill in and sign',
      icon: ClipboardCheck,
      under: 'charting',
      shownTo: builders,
      order: 20,
    },
    {
      to: '/form-settings',
      label: 'Intake and urgent help',
      detail: 'The sections that you ask for, and what a patient in danger is told',
      icon: ClipboardList,
      under: 'charting',
      shownTo: managers,
      order: 30,
    },
  ],
  cards: [
    {
      element: <OwedNotice />,
      shownTo: thePatient,
      at: { 'home-top': 3 },
      reads: ({ patientId }) => [planRead(listFormRequests, { patientId })],
    },
    {
      element: <OwedRow />,
      shownTo: clerks,
      at: { desk: 20 },
      reads: ({ patientId }) => [planRead(listFormRequests, { patientId })],
    },
    {
      element: <ChartAlerts />,
      shownTo: readers,
      at: { 'summary-top': 2 },
      reads: ({ patientId }) => [planRead(listFormResponses, { patientId, view: 'alerts' })],
    },
    { element: <FormChanges />, shownTo: chartReaders, at: { changes: 33 } },
    { element: <AlertsPart />, shownTo: readers, at: { inbox: 3, 'dashboard-urgent': 3 } },
  ],
};
