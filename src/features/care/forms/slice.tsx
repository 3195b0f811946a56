import { ClipboardCheck } from 'lucide-react';
import { listFormRequests, listFormResponses } from '@core/care/forms/use-cases';
import {
  chartReaders,
  patientOrStaffWith,
  staffWith,
  thePatient,
  type Audience,
} from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { AlertsPart, ChartAlerts, FormChanges, FormsCard, OwedNotice } from './cards';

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
const clerks: Audience = (context) => !chartReaders(context);

export const formsSlice: Slice = {
  screens: [
    { path: 'form-builder/*', element: <BuilderRoutes />, shownTo: builders, title: 'Forms' },
    {
      path: 'form-settings',
      element: <FormSettingsPage />,
      shownTo: managers,
      title: 'Intake and urgent help',
    },
  ],
  recordScreens: [
    { path: 'forms/*', element: <ChartFormRoutes />, shownTo: patientOrStaffWith('view-patients') },
  ],
  menu: [{ to: '/forms', label: 'Forms', icon: ClipboardCheck, shownTo: thePatient, order: 94 }],
  // The desk's chart has few tabs, and no Intake from which to reach the forms.
  tabs: [{ to: '/forms', label: 'Forms', shownTo: clerks, order: 41 }],
  destinations: [
    { to: '/form-builder', label: 'Forms and consents', icon: ClipboardCheck, shownTo: builders },
    {
      to: '/form-settings',
      label: 'Intake and urgent help',
      icon: ClipboardCheck,
      shownTo: managers,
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
      element: <ChartAlerts />,
      shownTo: readers,
      at: { 'summary-top': 2 },
      reads: ({ patientId }) => [planRead(listFormResponses, { patientId, view: 'alerts' })],
    },
    { element: <FormsCard />, shownTo: readers, at: { 'above-intake': 10 } },
    { element: <FormChanges />, shownTo: chartReaders, at: { changes: 33 } },
    { element: <AlertsPart />, shownTo: readers, at: { inbox: 3, 'dashboard-urgent': 3 } },
  ],
};
