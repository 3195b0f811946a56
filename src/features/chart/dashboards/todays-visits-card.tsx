import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatTime } from '@core/care/calendar/format';
import type { TodaysVisits } from '@core/chart/dashboards/contract';
import { countOf, formatDate } from '@core/time/format';
import { FormsOwedBadge } from '@/components/care/forms-owed-badge';
import { OpenVisitButton } from '@/components/care/open-visit-button';
import { VisitStatusBadge } from '@/components/clinical/visit-status';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { useRight } from '@/hooks/session';

function dayView(date: string): string {
  return `/calendar?view=day&date=${date}`;
}

export function TodaysVisitsCard({ today }: { today: TodaysVisits }): ReactNode {
  const { date, total, visits } = today;
  const mayWrite = useRight('edit-charts');
  const shown = visits.length < total ? `${visits.length} of ` : '';
  return (
    <Card
      flush
      title="Today's visits"
      description={
        total > 0 ? `${formatDate(date)}: ${shown}${countOf(total, 'visit')}` : formatDate(date)
      }
      action={
        <Link to={dayView(date)} className="link">
          Open the day
        </Link>
      }
    >
      {total === 0 ? (
        <EmptyState icon={CalendarDays} title="No visits today" />
      ) : (
        <LinkList>
          {visits.map((visit) => (
            <LinkRow
              key={visit.id}
              to={`${dayView(visit.date)}&visit=${visit.id}`}
              lead={
                <span className="w-16 shrink-0 font-medium whitespace-nowrap">
                  {formatTime(visit.startTime)}
                </span>
              }
              detail={`${visit.providerName}, ${visit.branchName}`}
              trail={<VisitStatusBadge status={visit.status} />}
              action={mayWrite && <OpenVisitButton visit={visit} today={visit.date} size="small" />}
            >
              {visit.patientName} <FormsOwedBadge count={visit.formsOwed} />
            </LinkRow>
          ))}
        </LinkList>
      )}
    </Card>
  );
}
