import type { ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { formatLongDay, formatTime } from '@core/care/calendar/format';
import { fullName } from '@core/people/name';
import { minutesOf } from '@core/time/wall-clock';
import { FormsOwedBadge } from '@/components/care/forms-owed-badge';
import { Swatch } from '@/components/care/visit-colour';
import { VisitStatusBadge } from '@/components/clinical/visit-status';
import { Badge } from '@/components/ui/badge';
import { Heading } from '@/components/ui/heading';
import { useRight } from '@/hooks/session';
import { StatusActions } from './status-actions';

interface VisitRowsProps {
  visits: Appointment[];
  /** For a chart, where every row would bear the same patient's name. */
  byProvider?: boolean;
  onOpen: (id: string) => void;
}

/** Visits under their days. A request can be answered where it stands. */
export function VisitRows({ visits, byProvider, onOpen }: VisitRowsProps): ReactNode {
  const mayManage = useRight('manage-appointments');
  return [...new Set(visits.map(({ appointmentDate }) => appointmentDate))].map((date) => (
    <div key={date} className="not-first:border-t">
      <Heading className="bg-canvas/60 px-4 py-2 text-xs font-medium text-muted sm:px-6">
        {formatLongDay(date)}
      </Heading>
      <ul>
        {visits
          .filter(({ appointmentDate }) => appointmentDate === date)
          .map((visit) => (
            <li
              key={visit.id}
              className="relative flex flex-wrap items-center gap-x-4 gap-y-2 border-t px-4 py-2.5 hover:bg-canvas/70 sm:px-6"
            >
              <p className="w-18 shrink-0">
                <span className="block font-medium">{formatTime(visit.startTime)}</span>
                <span className="text-muted">{minutesOf(visit)} min</span>
              </p>
              <div className="min-w-0 grow basis-28">
                <button
                  type="button"
                  className="text-left font-medium text-navy after:absolute after:inset-0"
                  onClick={() => onOpen(visit.id)}
                >
                  {byProvider ? visit.providerName : fullName(visit.patientInfo)}
                </button>
                <p className="text-muted">
                  {visit.colour && (
                    <>
                      <Swatch colour={visit.colour} /> {visit.visitTypeName} ·{' '}
                    </>
                  )}
                  {!byProvider && `${visit.providerName} · `}
                  {visit.isVideo ? 'Video' : visit.branchName}
                </p>
              </div>
              <div className="ml-auto flex flex-wrap justify-end gap-1">
                {visit.cancellation?.isLate && <Badge tone="warning">Late</Badge>}
                <FormsOwedBadge count={visit.formsOwed} />
                <VisitStatusBadge status={visit.status} />
              </div>
              {mayManage && !visit.isReadOnly && visit.status === 'requested' && (
                <StatusActions visit={visit} size="small" />
              )}
            </li>
          ))}
      </ul>
    </div>
  ));
}
