import { Suspense, type ReactNode } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';
import { RecordScope } from '@/components/clinical/record-scope';
import { cn } from '@/components/ui/class-names';
import { UnderHeading } from '@/components/ui/heading';
import { NotFound } from '@/components/ui/not-found';
import { PanelSpinner } from '@/components/ui/spinner';
import { Tabs } from '@/components/ui/tabs';
import { ChartBanner } from '@/features/patients/chart-banner';
import { useRecord } from '@/platform/record';
import { useRight } from '@/platform/session';
import { lazyScreen } from './lazy-screen';

const ChartSummary = lazyScreen(async () => (await import('./chart-summary')).ChartSummary);
const IntakeRoutes = lazyScreen(
  async () => (await import('@/features/intake/intake-routes')).IntakeRoutes,
);
const LabRoutes = lazyScreen(async () => (await import('@/features/labs/lab-routes')).LabRoutes);
const GeneticsRoutes = lazyScreen(
  async () => (await import('@/features/genetics/genetics-routes')).GeneticsRoutes,
);
const MetricRoutes = lazyScreen(
  async () => (await import('@/features/metrics/metric-routes')).MetricRoutes,
);
const Timeline = lazyScreen(
  async () => (await import('@/features/progress/timeline/timeline-page')).TimelinePage,
);
const CheckIn = lazyScreen(
  async () => (await import('@/features/progress/check-in/check-in-page')).CheckInPage,
);
const Notes = lazyScreen(async () => (await import('./care-screens')).Notes);
const Plans = lazyScreen(async () => (await import('./care-screens')).Plans);
const Messages = lazyScreen(
  async () => (await import('@/features/messages/message-routes')).MessageRoutes,
);
const PrintedSummary = lazyScreen(async () => (await import('./print-screens')).PrintedSummary);
const PrintedPlan = lazyScreen(async () => (await import('./print-screens')).PrintedPlan);
const ChartVisits = lazyScreen(
  async () => (await import('@/features/calendar/chart-visits')).ChartVisits,
);

function startLabReader(): Worker {
  return new Worker(new URL('../workers/lab-file.worker.ts', import.meta.url), { type: 'module' });
}

function startWearableReader(): Worker {
  return new Worker(new URL('../workers/wearable-file.worker.ts', import.meta.url), {
    type: 'module',
  });
}

function RecordScreens({ summary }: { summary?: ReactNode }): ReactNode {
  const { may, isOwn } = useRecord();
  const [seesVisits, seesMessages] = [useRight('view-appointments'), useRight('messages') || isOwn];
  return (
    <Suspense fallback={<PanelSpinner />}>
      <Routes>
        {summary && <Route index element={summary} />}
        {may('read', 'labs') && (
          <>
            <Route path="timeline" element={<Timeline />} />
            <Route path="notes/*" element={<Notes />} />
            <Route path="plan/*" element={<Plans />} />
            <Route path="print" element={<PrintedSummary />} />
            <Route path="print/plan" element={<PrintedPlan />} />
          </>
        )}
        {seesMessages && <Route path="messages/*" element={<Messages />} />}
        {isOwn && <Route path="check-in" element={<CheckIn />} />}
        <Route path="intake/*" element={<IntakeRoutes />} />
        {may('read', 'labs') && (
          <Route path="labs/*" element={<LabRoutes startReader={startLabReader} />} />
        )}
        {may('read', 'wearables') && (
          <Route path="wearables/*" element={<MetricRoutes startReader={startWearableReader} />} />
        )}
        {may('read', 'genetics') && <Route path="genetics/*" element={<GeneticsRoutes />} />}
        {seesVisits && <Route path="visits" element={<ChartVisits />} />}
        <Route path="*" element={<NotFound />} />
      </Routes>
    </Suspense>
  );
}

function ChartTabs(): ReactNode {
  const { may, pathTo } = useRecord();
  const clinical = [
    { to: pathTo('/timeline'), label: 'Timeline' },
    { to: pathTo('/notes'), label: 'Notes', end: false },
    { to: pathTo('/plan'), label: 'Care plan', end: false },
    { to: pathTo('/intake'), label: 'Intake', end: false },
    { to: pathTo('/labs'), label: 'Lab results', end: false },
    { to: pathTo('/wearables'), label: 'Wearables', end: false },
    { to: pathTo('/genetics'), label: 'Genetics', end: false },
  ];
  const clerical = [
    { to: pathTo('/intake/general-information'), label: 'General information', end: false },
  ];
  const visits = useRight('view-appointments') ? [{ to: pathTo('/visits'), label: 'Visits' }] : [];
  const messages = useRight('messages')
    ? [{ to: pathTo('/messages'), label: 'Messages', end: false }]
    : [];
  return (
    <Tabs
      label="Chart"
      tabs={[
        { to: pathTo(''), label: 'Summary' },
        ...(may('read', 'labs') ? clinical : clerical),
        ...visits,
        ...messages,
      ]}
    />
  );
}

export function ChartRoutes(): ReactNode {
  const { patientId = '', '*': screen = '' } = useParams();
  return (
    <RecordScope patientId={patientId}>
      {/* A sheet for printing has a head of its own. */}
      <div className={cn('contents', screen.startsWith('print') && 'print:hidden')}>
        <ChartBanner />
      </div>{' '}
      <div className="mb-4 sm:mb-6 print:hidden">
        <ChartTabs />
      </div>
      <UnderHeading>
        <RecordScreens summary={<ChartSummary />} />
      </UnderHeading>
    </RecordScope>
  );
}

export function OwnRecordRoutes({ patientId }: { patientId: string }): ReactNode {
  return (
    <RecordScope patientId={patientId}>
      <RecordScreens />
    </RecordScope>
  );
}
