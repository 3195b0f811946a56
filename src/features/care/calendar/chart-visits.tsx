import { CalendarDays, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Period } from '@core/care/calendar/appointment-contract';
import { listChartAppointments } from '@core/care/calendar/use-cases';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { VisitDialog } from './visit-dialog';
import { VisitRows } from './visit-rows';

function VisitsCard({
  period,
  title,
  onOpen,
}: {
  period: Period;
  title: string;
  onOpen: (id: string) => void;
}): ReactNode {
  const [page, setPage] = useState(1);
  const { patientId } = useRecord();
  const visits = useRead(
    listChartAppointments,
    { patientId, period, page },
    { keepPrevious: true },
  );
  return (
    <Card flush title={title}>
      <PagedList
        query={visits}
        empty={<EmptyState icon={CalendarDays} title={`No ${period} visits`} />}
        onPage={setPage}
      >
        {(found) => <VisitRows byProvider visits={found.data} onOpen={onOpen} />}
      </PagedList>
    </Card>
  );
}

export function ChartVisits(): ReactNode {
  const { patientId, isReadOnly } = useRecord();
  const [visitId, setVisitId] = useState<string | null>(null);
  const book = useRight('manage-appointments') && !isReadOnly && (
    <ButtonLink to={`/calendar?book=1&patientId=${patientId}`}>
      <Plus size={16} aria-hidden /> Book a visit
    </ButtonLink>
  );
  return (
    <Page title="Appointments" actions={book}>
      <Settled>
        <VisitsCard period="upcoming" title="Upcoming" onOpen={setVisitId} />
        <VisitsCard period="past" title="Past and cancelled" onOpen={setVisitId} />
      </Settled>
      {visitId && <VisitDialog id={visitId} onClose={() => setVisitId(null)} />}
    </Page>
  );
}
