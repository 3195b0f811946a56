import { CalendarDays, Inbox, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { branchFor } from '@core/care/calendar/branch-for';
import type { CalendarSetup } from '@core/care/calendar/hours-contract';
import {
  listAllAppointments,
  listAllTimeOff,
  listAppointments,
} from '@core/care/calendar/use-cases';
import { VISIT_STATUSES } from '@core/care/calendar/visit-status';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { PagedList } from '@/components/ui/paged-list';
import { Segments } from '@/components/ui/segments';
import { useRead } from '@/hooks/use-cases';
import type { Opening } from './booking-dialog';
import type { CalendarAddress } from './calendar-address';
import { dayColumns, weekColumns, widthOf } from './grid/columns';
import { sumOf } from './grid/geometry';
import { Legend } from './grid/legend';
import { TimeGrid } from './grid/time-grid';
import { WeekBoard } from './grid/week-board';
import { REFRESH_MS } from './use-now';
import { VisitRows } from './visit-rows';

const AGENDA_PAGE = 50;

const LAYOUTS = { hours: 'By hour', scale: 'To scale' } as const;

/** As many as a laptop shows side by side with their names. */
const LANES_IN_VIEW = 12;

interface ViewProps {
  address: CalendarAddress;
  onOpen: (id: string) => void;
}

export function GridView({
  setup,
  address,
  booked,
  onOpen,
  onBook,
}: ViewProps & {
  setup: CalendarSetup;
  booked: Opening | null;
  onBook: ((opening: Opening) => void) | undefined;
}): ReactNode {
  const { filters, view, date, dates, providerId, branchId, now } = address;
  const range = { startDate: dates[0], endDate: dates.at(-1), providerId };
  const live = { refreshEveryMs: REFRESH_MS };
  const visitsRead = useRead(listAllAppointments, { ...range, branchId }, live);
  const { data: absences = [] } = useRead(listAllTimeOff, range, live);
  const providers = setup.providers.filter(({ id }) => !providerId || id === providerId);

  function detailOf(visit: Appointment): string | null {
    if (view === 'week' && providers.length > 1) return visit.providerName;
    return !branchId && setup.branches.length > 1 ? visit.branchName : null;
  }
  function branchAfter(visit: Appointment, to: Opening): { id: string; name: string } {
    const provider = providers.find(({ id }) => id === to.providerId);
    const wanted = branchId ?? (provider && branchFor(provider, to, visit.branchId));
    return (
      setup.branches.find(({ id }) => id === wanted) ?? {
        id: visit.branchId,
        name: visit.branchName,
      }
    );
  }
  return (
    <Loaded query={visitsRead}>
      {(visits) => {
        const contents = { providers, branchId, visits, absences };
        const columns = view === 'day' ? dayColumns(contents, date) : weekColumns(contents, dates);
        const isCrowded = view === 'week' && sumOf(columns.map(widthOf)) > LANES_IN_VIEW;
        const layout = isCrowded ? (filters.choice('layout', LAYOUTS) ?? 'hours') : 'scale';
        const shown = { columns, chosenDate: date, now, detailOf, onOpen, onBook };
        return columns.length === 0 ? (
          <EmptyState icon={Stethoscope} title="No provider works here yet">
            Clinicians appear once they belong to this branch or have working hours at it.
          </EmptyState>
        ) : (
          <>
            {layout === 'hours' ? (
              <WeekBoard {...shown} />
            ) : (
              <TimeGrid
                key={`${view} ${dates[0]}`}
                {...shown}
                booked={booked}
                branchAfter={branchAfter}
              />
            )}
            <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-2 empty:hidden">
              <Legend visits={visits} />
              {isCrowded && (
                <Segments
                  label="Layout"
                  options={LAYOUTS}
                  value={layout}
                  onChange={(next) => filters.set({ layout: next })}
                />
              )}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

export function ListView({ address, onOpen }: ViewProps): ReactNode {
  const { filters, view, dates, providerId, branchId } = address;
  const which =
    view === 'requests'
      ? ({ status: 'requested', period: 'upcoming' } as const)
      : {
          status: filters.choice('status', VISIT_STATUSES),
          startDate: dates[0],
          endDate: dates.at(-1),
        };
  const visits = useRead(
    listAppointments,
    { ...which, providerId, branchId, page: filters.page, pageSize: AGENDA_PAGE },
    { refreshEveryMs: REFRESH_MS },
  );
  const nothing =
    view === 'requests' ? (
      <EmptyState icon={Inbox} title="No requests are waiting">
        Patients can ask for any free time within a provider’s working hours.
      </EmptyState>
    ) : (
      <EmptyState icon={CalendarDays} title="No visits in these two weeks">
        Try other dates, or clear a filter.
      </EmptyState>
    );
  return (
    <PagedList query={visits} empty={nothing}>
      {(page) => (
        <div>
          <VisitRows visits={page.data} onOpen={onOpen} />
        </div>
      )}
    </PagedList>
  );
}
