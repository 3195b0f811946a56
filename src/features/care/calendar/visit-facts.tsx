import {
  CalendarDays,
  CalendarX,
  ClipboardList,
  Globe,
  MapPin,
  Repeat,
  Stethoscope,
  Tag,
  Video,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { formatLongDay, formatPrice, formatTimes, formatZone } from '@core/care/calendar/format';
import { formatInstant } from '@core/time/format';
import { FormsOwedBadge } from '@/components/care/forms-owed-badge';
import { Badge } from '@/components/ui/badge';

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-3">
      <Icon size={18} className="mt-px shrink-0 text-muted" aria-hidden />
      <div className="min-w-0">{children}</div>
    </li>
  );
}

function describeCancellation({
  at,
  byName,
  for: side,
}: NonNullable<Appointment['cancellation']>): string {
  const how = byName ? `by ${byName}` : 'through the emailed link';
  return `Cancelled ${how} on ${formatInstant(at)}, at the ${side}’s wish`;
}

export function VisitFacts({ visit }: { visit: Appointment }): ReactNode {
  const { visitTypeName, priceCents, bufferMinutes, meetingUrl, cancellation } = visit;
  return (
    <ul className="space-y-3">
      <Fact icon={CalendarDays}>
        <p className="font-medium">{formatLongDay(visit.appointmentDate)}</p>
        {formatTimes(visit)} <span className="text-muted">{formatZone(visit.timeZone)}</span>
      </Fact>
      {visitTypeName && (
        <Fact icon={Tag}>
          {visitTypeName}
          <span className="text-muted">
            {priceCents !== null && ` · ${formatPrice(priceCents, visit.currency)}`}
            {bufferMinutes > 0 && ` · ${bufferMinutes} minutes free after`}
          </span>
        </Fact>
      )}
      <Fact icon={Stethoscope}>{visit.providerName}</Fact>
      {visit.isVideo ? (
        <Fact icon={Video}>
          {meetingUrl ? (
            <a href={meetingUrl} target="_blank" rel="noreferrer" className="link">
              Join the video visit
            </a>
          ) : (
            `Video visit${visit.status === 'booked' ? '. The provider has no meeting link yet.' : ''}`
          )}
        </Fact>
      ) : (
        <Fact icon={MapPin}>{visit.branchName}</Fact>
      )}
      {visit.formsOwed > 0 && (
        <Fact icon={ClipboardList}>
          <FormsOwedBadge count={visit.formsOwed} />
        </Fact>
      )}
      {visit.seriesId && <Fact icon={Repeat}>One of a series</Fact>}
      {visit.isBookedOnline && <Fact icon={Globe}>Booked on the public page</Fact>}
      {cancellation && (
        <Fact icon={CalendarX}>
          {describeCancellation(cancellation)}{' '}
          {cancellation.isLate && <Badge tone="warning">Late</Badge>}
        </Fact>
      )}
    </ul>
  );
}
