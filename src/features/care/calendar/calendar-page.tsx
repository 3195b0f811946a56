import { Clock, Hourglass, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatZone } from '@core/care/calendar/format';
import type { CalendarSetup } from '@core/care/calendar/hours-contract';
import { getCalendarSetup } from '@core/care/calendar/use-cases';
import { Button, ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { useRight } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { BookingDialog, type Opening } from './booking-dialog';
import { useCalendarAddress } from './calendar-address';
import { CalendarToolbar, titleOf } from './calendar-toolbar';
import { GridView, ListView } from './calendar-views';
import { REFRESH_MS } from './use-now';
import { VisitDialog } from './visit-dialog';

function describeZone({ branches }: CalendarSetup, branchId: string | undefined): string {
  const shown = branches.filter(({ id }) => !branchId || id === branchId);
  const [zone, ...others] = new Set(shown.map(({ timeZone }) => formatZone(timeZone)));
  return zone && others.length === 0 ? zone : 'Each visit in its branch’s time';
}

function Calendar({ setup }: { setup: CalendarSetup }): ReactNode {
  const address = useCalendarAddress(setup);
  const { filters, view, date, providerId, branchId } = address;
  // Booking starts with a search for the patient.
  const mayBook = [useRight('manage-appointments'), useRight('view-patients')].every(Boolean);
  const [clicked, setClicked] = useState<Opening | null>(null);
  const [booked, setBooked] = useState<Opening | null>(null);
  const opening = clicked ?? (filters.text('book') ? { date, providerId } : null);
  const visitId = filters.text('visit');
  const open = (visit: string | undefined): void =>
    filters.set({ visit, page: filters.text('page') });

  function closeBooking(shownDate = filters.text('date')): void {
    setClicked(null);
    filters.set({ book: undefined, patientId: undefined, date: shownDate });
  }
  const actions = (
    <>
      <ButtonLink variant="secondary" to="/calendar/waiting">
        <Hourglass size={16} aria-hidden /> Waiting list
      </ButtonLink>
      <ButtonLink
        variant="secondary"
        to={`/calendar/hours${providerId ? `?providerId=${providerId}` : ''}`}
      >
        <Clock size={16} aria-hidden /> Hours and time off
      </ButtonLink>
      {mayBook && (
        <Button onClick={() => setClicked({ date, providerId })}>
          <Plus size={16} aria-hidden /> Book a visit
        </Button>
      )}
    </>
  );
  return (
    <Page
      title="Calendar"
      description={
        <output>
          {titleOf(address)} · {describeZone(setup, branchId)}
        </output>
      }
      actions={actions}
    >
      <div className="overflow-clip card">
        <CalendarToolbar setup={setup} address={address} />
        {view === 'day' || view === 'week' ? (
          <GridView
            setup={setup}
            address={address}
            booked={booked}
            onOpen={open}
            onBook={mayBook ? setClicked : undefined}
          />
        ) : (
          <ListView address={address} onOpen={open} />
        )}
      </div>
      {mayBook && opening && (
        <BookingDialog
          setup={setup}
          opening={{ ...opening, branchId }}
          patientId={filters.text('patientId')}
          onBooked={(visit) => {
            setBooked(visit);
            closeBooking(visit.date);
          }}
          onClose={() => closeBooking()}
        />
      )}
      {visitId && <VisitDialog key={visitId} id={visitId} onClose={() => open(undefined)} />}
    </Page>
  );
}

export function CalendarPage(): ReactNode {
  const setup = useRead(getCalendarSetup, {}, { refreshEveryMs: REFRESH_MS });
  return <Loaded query={setup}>{(data) => <Calendar setup={data} />}</Loaded>;
}
