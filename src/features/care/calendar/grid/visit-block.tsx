import {
  Check,
  CircleHelp,
  ClipboardList,
  UserCheck,
  UserX,
  Video,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { formatShortDay, formatTime, formatTimes } from '@core/care/calendar/format';
import { VISIT_STATUSES, type VisitStatus } from '@core/care/calendar/visit-status';
import { fullName } from '@core/people/name';
import { countOf } from '@core/time/format';
import { minutesOf } from '@core/time/wall-clock';
import { paintedIn } from '@/components/care/visit-colour';
import { cn } from '@/components/ui/class-names';

const LOOKS: Record<VisitStatus, { box: string; Icon?: LucideIcon }> = {
  requested: {
    box: 'border-dashed border-warning/60 bg-warning-soft text-warning',
    Icon: CircleHelp,
  },
  booked: { box: 'border-navy/15 border-l-navy bg-navy-soft text-navy' },
  arrived: {
    box: 'border-success/20 border-l-success bg-success-soft text-success',
    Icon: UserCheck,
  },
  completed: { box: 'border-l-edge bg-canvas text-muted', Icon: Check },
  'no-show': { box: 'border-danger/20 border-l-danger bg-danger-soft text-danger', Icon: UserX },
  cancelled: { box: 'bg-white text-muted line-through' },
};

interface VisitBlockProps extends ComponentProps<'button'> {
  visit: Appointment;
  /** What the column does not already say: the provider, or the branch. */
  detail: string | null;
  /** It is as tall as its text, whatever its length. */
  isStacked?: boolean;
}

/** The colour tells the type. The status then shows by an icon, a dashed edge or a line through the name. */
export function VisitBlock({
  visit,
  detail,
  isStacked,
  className,
  ...button
}: VisitBlockProps): ReactNode {
  const { colour, status, patientInfo } = visit;
  const owes = visit.formsOwed > 0 && `Owes ${countOf(visit.formsOwed, 'form')}`;
  const { box, Icon = visit.isVideo ? Video : undefined } = LOOKS[status];
  const name = fullName(patientInfo);
  const label = [
    name,
    formatShortDay(visit.appointmentDate),
    formatTimes(visit),
    visit.providerName,
    VISIT_STATUSES[status],
    visit.visitTypeName,
    owes,
  ]
    .filter(Boolean)
    .join(', ');
  const initials = detail === visit.providerName && detail.match(/(?<=^|\s)\p{L}/gu)?.join('');
  const isShort = !isStacked && minutesOf(visit) < 30;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...button}
      style={colour ? paintedIn(colour) : undefined}
      className={cn(
        '@container flex size-full flex-col overflow-hidden rounded-md border border-l-3 pr-0.5 pl-1 text-left text-xs/3.5 outline-offset-0 select-none hover:shadow-md',
        isShort ? 'justify-center-safe' : 'pt-px',
        colour ? cn('text-ink', status === 'requested' && 'border-dashed') : box,
        status === 'no-show' && 'line-through',
        className,
      )}
    >
      <span className="w-full @min-[11rem]:px-0.5 @min-[11rem]:text-sm">
        {Icon && (
          <Icon
            size={12}
            className="float-right mt-px @max-[6rem]:hidden @min-[11rem]:mt-1"
            aria-hidden
          />
        )}
        {owes && (
          <ClipboardList
            size={12}
            className="float-right mt-px text-warning @max-[6rem]:hidden @min-[11rem]:mt-1"
            aria-hidden
          />
        )}
        <span className="font-medium @max-[11rem]:hidden">{name}</span>
        <span className="@min-[11rem]:hidden">
          <span className="font-medium">{patientInfo.lastName}</span>
          <span className={isShort ? '@max-[8rem]:hidden' : undefined}>
            , {patientInfo.firstName}
          </span>
        </span>
      </span>
      {!isShort && (
        <span className="flex w-full items-center gap-x-1 @min-[11rem]:px-0.5">
          <span className="@min-[11rem]:hidden">{formatTime(visit.startTime).slice(0, -3)}</span>
          <span className="truncate @max-[11rem]:hidden">
            {[formatTime(visit.startTime), owes, visit.visitTypeName, detail]
              .filter(Boolean)
              .join(' · ')}
          </span>
          {initials && <span className="text-muted @min-[11rem]:hidden">{initials}</span>}
          {Icon && <Icon size={12} className="ml-auto shrink-0 @min-[6rem]:hidden" aria-hidden />}
        </span>
      )}
    </button>
  );
}
