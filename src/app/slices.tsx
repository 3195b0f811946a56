import { chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { profileSlice } from '@/features/account/profile/slice';
import { securitySlice } from '@/features/account/security/slice';
import { bookingSlice } from '@/features/care/booking/slice';
import { calendarSlice } from '@/features/care/calendar/slice';
import { formsSlice } from '@/features/care/forms/slice';
import { invoicesSlice } from '@/features/care/invoices/slice';
import { importedSlice } from '@/features/care/imported/slice';
import { messagesSlice } from '@/features/care/messages/slice';
import { notesSlice } from '@/features/care/notes/slice';
import { ordersSlice } from '@/features/care/orders/slice';
import { plansSlice } from '@/features/care/plans/slice';
import { prescriptionsSlice } from '@/features/care/prescriptions/slice';
import { tasksSlice } from '@/features/care/tasks/slice';
import { todaySlice } from '@/features/care/today/slice';
import { trialsSlice } from '@/features/care/trials/slice';
import { auditSlice } from '@/features/chart/audit/slice';
import { cohortsSlice } from '@/features/chart/cohorts/slice';
import { dashboardsSlice } from '@/features/chart/dashboards/slice';
import { inboxSlice } from '@/features/chart/inbox/slice';
import { mergingSlice } from '@/features/chart/merging/slice';
import { moveInSlice } from '@/features/chart/move-in/slice';
import { moveOutSlice } from '@/features/chart/move-out/slice';
import { patientsSlice } from '@/features/chart/patients/slice';
import { progressSlice } from '@/features/chart/progress/slice';
import { sharingSlice } from '@/features/chart/sharing/slice';
import { consoleSlice } from '@/features/operator/console/slice';
import { supportSlice } from '@/features/operator/support/slice';
import { practiceSlice } from '@/features/practice/details/slice';
import { rolesSlice } from '@/features/practice/roles/slice';
import { staffSlice } from '@/features/practice/staff/slice';
import { subscriptionSlice } from '@/features/practice/subscription/slice';
import { allergiesSlice } from '@/features/record/allergies/slice';
import { checkInsSlice } from '@/features/record/check-ins/slice';
import { documentsSlice } from '@/features/record/documents/slice';
import { familySlice } from '@/features/record/family/slice';
import { geneticsSlice } from '@/features/record/genetics/slice';
import { intakeSlice } from '@/features/record/intake/slice';
import { labsSlice } from '@/features/record/labs/slice';
import { problemsSlice } from '@/features/record/problems/slice';
import { vitalsSlice } from '@/features/record/vitals/slice';
import { regimenSlice } from '@/features/record/regimen/slice';
import { wearablesSlice } from '@/features/record/wearables/slice';
import { ChartDetails } from './routes/chart-summary';

const PrintedSummary = lazyScreen(
  async () => (await import('./routes/print-screens')).PrintedSummary,
);
const PrintedPlan = lazyScreen(async () => (await import('./routes/print-screens')).PrintedPlan);
const PrintedSchedule = lazyScreen(
  async () => (await import('./routes/print-screens')).PrintedSchedule,
);
const PrintedVisit = lazyScreen(async () => (await import('./routes/print-screens')).PrintedVisit);
const PrintedRequisition = lazyScreen(
  async () => (await import('./routes/print-screens')).PrintedRequisition,
);
const PrintedPrescription = lazyScreen(
  async () => (await import('./routes/print-screens')).PrintedPrescription,
);

function startLabReader(): Worker {
  return new Worker(new URL('./workers/lab-file.worker.ts', import.meta.url), { type: 'module' });
}

function startWearableReader(): Worker {
  return new Worker(new URL('./workers/wearable-file.worker.ts', import.meta.url), {
    type: 'module',
  });
}

/** The sheets put several slices' cards on one page. */
const printSlice: Slice = {
  recordScreens: [
    { path: 'print', element: <PrintedSummary />, shownTo: chartReaders, title: 'Print' },
    { path: 'print/visit', element: <PrintedVisit />, shownTo: chartReaders },
    { path: 'print/plan', element: <PrintedPlan />, shownTo: chartReaders },
    {
      path: 'print/schedule',
      element: <PrintedSchedule />,
      shownTo: chartReaders,
      title: 'Schedule',
    },
    { path: 'print/order/:orderId', element: <PrintedRequisition />, shownTo: chartReaders },
    {
      path: 'print/prescription/:prescriptionId',
      element: <PrintedPrescription />,
      shownTo: staffWith('edit-charts'),
    },
  ],
};

const detailsSlice: Slice = {
  recordScreens: [
    { path: 'details', element: <ChartDetails />, shownTo: staffWith('view-charts') },
  ],
  tabs: [
    {
      to: '/details',
      label: 'Details',
      under: 'admin',
      shownTo: staffWith('view-charts'),
      order: 10,
      keywords: 'contact export archive',
    },
  ],
};

export const SLICES: Slice[] = [
  dashboardsSlice,
  calendarSlice,
  bookingSlice,
  patientsSlice,
  cohortsSlice,
  mergingSlice,
  moveInSlice,
  importedSlice,
  intakeSlice,
  problemsSlice,
  labsSlice(startLabReader),
  vitalsSlice,
  wearablesSlice(startWearableReader),
  allergiesSlice,
  regimenSlice,
  geneticsSlice,
  documentsSlice,
  checkInsSlice,
  familySlice,
  notesSlice,
  plansSlice,
  todaySlice,
  ordersSlice,
  prescriptionsSlice,
  trialsSlice,
  formsSlice,
  tasksSlice,
  invoicesSlice,
  inboxSlice,
  messagesSlice,
  progressSlice,
  sharingSlice,
  moveOutSlice,
  auditSlice,
  printSlice,
  detailsSlice,
  rolesSlice,
  staffSlice,
  practiceSlice,
  subscriptionSlice,
  profileSlice,
  securitySlice,
  consoleSlice,
  supportSlice,
];
