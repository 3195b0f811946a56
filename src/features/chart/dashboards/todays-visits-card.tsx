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

function describeDay(
  { date, total, own, arrived, owingForms }: TodaysVisits,
  shown: number,
): string {
  const wanted = own || total;
  const facts = [
    formatDate(date),
    own > 0 && own < total
      ? `Your ${own} of ${total} visits`
      : total > 0 && countOf(total, 'visit'),
    shown < wanted && `${shown} shown`,
    arrived > 0 && `${arrived} arrived`,
    owingForms > 0 && `${countOf(owingForms, 'owes', 'owe')} a form`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Someone who sees patients today gets their own, and anyone else the practice's. */
export function TodaysVisitsCard({ today }: { today: TodaysVisits }): ReactNode {
  const { date, total, own } = today;
  const mayWrite = useRight('edit-charts');
  const visits = today.visits.filter(({ isOwn }) => isOwn || own === 0);
  return (
    <Card
      flush
      title="Today's visits"
      description={describeDay(today, visits.length)}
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
              detail={visit.isOwn ? visit.branchName : `${visit.providerName}, ${visit.branchName}`}
              action={mayWrite && <OpenVisitButton visit={visit} today={visit.date} size="small" />}
            >
              {visit.patientName} {/* Most are booked, and an arrival should stand out. */}
              {visit.status !== 'booked' && <VisitStatusBadge status={visit.status} />}{' '}
              <FormsOwedBadge count={visit.formsOwed} />
            </LinkRow>
          ))}
        </LinkList>
      )}
    </Card>
  );
}
