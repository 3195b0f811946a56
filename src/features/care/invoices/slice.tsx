import { Receipt, Tags } from 'lucide-react';
import { getPatientBilling } from '@core/care/invoices/use-cases';
import {
  clerksWith,
  patientOrStaffWith,
  staffWith,
  thePatient,
} from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { BalanceRow } from './balance-row';
import { OwedNotice } from './owed-notice';

const BillRoutes = lazyScreen(async () => (await import('./bill-routes')).BillRoutes);
const DeskPage = lazyScreen(async () => (await import('./desk/desk-page')).DeskPage);
const FeesPage = lazyScreen(async () => (await import('./fees/fees-page')).FeesPage);
const NoteCoding = lazyScreen(async () => (await import('./papers/coding')).NoteCoding);

const billers = staffWith('patient-billing');

export const invoicesSlice: Slice = {
  screens: [
    { path: 'patient-billing', element: <DeskPage />, shownTo: billers },
    { path: 'fees', element: <FeesPage />, shownTo: billers },
  ],
  recordScreens: [
    { path: 'bills/*', element: <BillRoutes />, shownTo: patientOrStaffWith('patient-billing') },
  ],
  menu: [
    {
      to: '/patient-billing',
      label: 'Patient billing',
      icon: Receipt,
      shownTo: billers,
      order: 47,
    },
    { to: '/bills', label: 'Billing', icon: Receipt, shownTo: thePatient, order: 105 },
  ],
  settings: [
    {
      to: '/fees',
      label: 'Fees and payments',
      detail: 'What patients are charged, and how they pay',
      icon: Tags,
      under: 'booking',
      shownTo: billers,
      order: 30,
    },
  ],
  chartActions: [
    {
      label: 'New invoice',
      icon: Receipt,
      shownTo: billers,
      opens: ({ id }) => `/patients/${id}/bills/new`,
      keywords: 'bill charge',
    },
  ],
  cards: [
    { element: <NoteCoding />, shownTo: staffWith('view-charts'), at: { 'below-note': 10 } },
    {
      element: <BalanceRow />,
      shownTo: clerksWith('patient-billing'),
      at: { desk: 30 },
      reads: ({ patientId }) => [planRead(getPatientBilling, { patientId })],
    },
    {
      element: <OwedNotice />,
      shownTo: thePatient,
      at: { 'home-side': 25 },
      reads: ({ patientId }) => [planRead(getPatientBilling, { patientId })],
    },
  ],
  tabs: [
    {
      to: '/bills',
      label: 'Billing',
      under: 'admin',
      shownTo: billers,
      order: 30,
      keywords: 'invoices payments balance',
    },
  ],
};
