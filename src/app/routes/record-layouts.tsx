import { Suspense, type ReactNode } from 'react';
import { Outlet, useMatch, useParams } from 'react-router-dom';
import { RecordScope } from '@/components/clinical/record-scope';
import { useReadsAt } from '@/components/slices/slices';
import { cn } from '@/components/ui/class-names';
import { UnderHeading } from '@/components/ui/heading';
import { PanelSpinner } from '@/components/ui/spinner';
import { ChartBanner } from '@/features/chart/patients/chart-banner';
import { useRound } from '@/hooks/use-cases';
import { ChartTabs } from '../shell/record-nav';
import { SUMMARY_PLACES } from './chart-summary';

export function ChartLayout(): ReactNode {
  const { patientId = '' } = useParams();
  const screen = useMatch('/patients/:patientId/*')?.params['*'] ?? '';
  // Sent from here, with the read of the patient's details, which everything below waits for.
  const summaryReads = useReadsAt(SUMMARY_PLACES, patientId);
  const round = useRound(screen === '' ? summaryReads : []);
  return (
    <RecordScope patientId={patientId}>
      {/* A sheet for printing has a head of its own. */}
      <div className={cn('contents', screen.startsWith('print') && 'print:hidden')}>
        <ChartBanner />
      </div>
      <ChartTabs />
      <UnderHeading>
        <Suspense fallback={<PanelSpinner />}>
          <Outlet context={round} />
        </Suspense>
      </UnderHeading>
    </RecordScope>
  );
}

export function OwnRecordLayout({ patientId }: { patientId: string }): ReactNode {
  return (
    <RecordScope patientId={patientId}>
      <Outlet />
    </RecordScope>
  );
}
