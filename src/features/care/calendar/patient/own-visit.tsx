import type { ReactNode } from 'react';
import { formatLongDay, formatTimes, formatZone } from '@core/care/calendar/format';
import type { OwnVisit } from '@core/care/calendar/visit-contract';
import { formatPhone } from '@core/people/phone';
import { VisitStatusBadge } from '@/components/clinical/visit-status';
import { Badge } from '@/components/ui/badge';
import { DateTile } from './date-tile';

interface Props {
  visit: OwnVisit;
  isPast?: boolean;
  action?: ReactNode;
}

export function OwnVisitSummary({ visit, isPast, action }: Props): ReactNode {
  const { status, appointmentDate, branchPhone } = visit;
  return (
    <div className="flex flex-wrap items-start gap-x-4 gap-y-3">
      <DateTile date={appointmentDate} />
      <div className="min-w-0 grow basis-52">
        <p className="flex flex-wrap items-center gap-x-2 text-base font-medium">
          {formatLongDay(appointmentDate)}
          {status === 'requested' ? (
            <Badge tone={isPast ? 'neutral' : 'warning'}>
              {isPast ? 'Not confirmed' : 'Waiting for the practice'}
            </Badge>
          ) : (
            <VisitStatusBadge status={status} />
          )}
        </p>
        <p>
          {formatTimes(visit)} {formatZone(visit.timeZone)}, with {visit.providerName}
        </p>
        {visit.visitTypeName && <p>{visit.visitTypeName}</p>}
        {visit.meetingUrl && !isPast && (
          <a
            href={visit.meetingUrl}
            target="_blank"
            rel="noreferrer"
            className="inline-block min-h-6 link"
          >
            Join the video visit
          </a>
        )}
        <p className="text-muted">
          {visit.practiceName}
          {!isPast && (
            <>
              , {visit.isVideo ? 'by video' : visit.branchAddress}.{' '}
              <a href={`tel:${branchPhone}`} className="link whitespace-nowrap">
                {formatPhone(branchPhone)}
              </a>
            </>
          )}
        </p>
      </div>
      {action}
    </div>
  );
}
