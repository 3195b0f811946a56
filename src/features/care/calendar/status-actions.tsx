import type { ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { nextStatuses, type VisitStatus } from '@core/care/calendar/visit-status';
import { wallClockAt } from '@core/time/wall-clock';
import { ActionButton } from '@/components/ui/action-button';
import { CancelButton } from './cancel-button';
import { useChangeVisit } from './use-change-visit';
import { useNow } from './use-now';

interface Offer {
  to: VisitStatus;
  label: string;
  done: string;
  leads?: true;
}

const ARRIVE: Offer = { to: 'arrived', label: 'Mark arrived', done: 'Marked as arrived' };
const COMPLETE: Offer = { to: 'completed', label: 'Mark completed', done: 'Marked as completed' };

const OFFERS: Record<VisitStatus, Offer[]> = {
  requested: [{ to: 'booked', label: 'Confirm', done: 'Visit confirmed', leads: true }],
  booked: [
    { ...ARRIVE, leads: true },
    COMPLETE,
    { to: 'no-show', label: 'Mark no-show', done: 'Marked as a no-show' },
  ],
  arrived: [
    { ...COMPLETE, leads: true },
    { to: 'booked', label: 'Undo arrival', done: 'Arrival undone' },
  ],
  completed: [{ to: 'arrived', label: 'Reopen', done: 'Visit reopened' }],
  'no-show': [ARRIVE, { to: 'booked', label: 'Undo no-show', done: 'No-show undone' }],
  cancelled: [{ to: 'booked', label: 'Restore', done: 'Visit restored' }],
};

/** What can be done with a visit now. `children` go before the button that cancels it. */
export function StatusActions({
  visit,
  size,
  children,
}: {
  visit: Appointment;
  size?: 'small';
  children?: ReactNode;
}): ReactNode {
  const { save, question } = useChangeVisit();
  const allowed = nextStatuses(visit, wallClockAt(useNow(), visit.timeZone));
  const offers = OFFERS[visit.status].filter(({ to }) => allowed.includes(to));
  return (
    <div className="flex flex-wrap gap-2">
      {offers.map((offer, place) => (
        // Keyed by place, so that the focus stays on the first button as its meaning moves on.
        <ActionButton
          key={place}
          size={size}
          variant={offer.leads ? 'primary' : 'secondary'}
          action={() => save({ visit, change: { status: offer.to }, done: offer.done })}
        >
          {offer.label}
        </ActionButton>
      ))}
      {children}
      {allowed.includes('cancelled') && <CancelButton visit={visit} size={size} />}
      {question}
    </div>
  );
}
