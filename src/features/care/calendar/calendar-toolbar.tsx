import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatLongDay } from '@core/care/calendar/format';
import type { CalendarSetup } from '@core/care/calendar/hours-contract';
import { isScheduleDate } from '@core/care/calendar/rules';
import { VISIT_STATUSES } from '@core/care/calendar/visit-status';
import { namesOf } from '@core/rules/choice';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { Button } from '@/components/ui/button';
import { SelectFilter } from '@/components/ui/filters';
import { Segments } from '@/components/ui/segments';
import { VIEWS, type CalendarAddress } from './calendar-address';

/** Follows the address, but leaves alone a date that is half typed. */
function DateJump({
  date,
  onChange,
}: {
  date: CalendarDate;
  onChange: (date: CalendarDate) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="date"
      aria-label="Go to date"
      max="2099-12-31"
      value={typed ?? date}
      onBlur={() => setTyped(null)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (isScheduleDate(value)) onChange(value);
      }}
      className="control min-w-0 max-sm:grow"
    />
  );
}

export function titleOf({ view, date, dates }: CalendarAddress): string {
  if (view === 'requests') return 'Visits that patients have asked for';
  return view === 'day'
    ? formatLongDay(date)
    : `${formatDate(dates[0] ?? date)} to ${formatDate(dates.at(-1) ?? date)}`;
}

export function CalendarToolbar({
  setup,
  address,
}: {
  setup: CalendarSetup;
  address: CalendarAddress;
}): ReactNode {
  const { filters, view, date, dates, providerId, branchId } = address;
  const { branches, waitingRequests } = setup;
  const providers = setup.providers.map(({ id, name, isBookable }) => ({
    id,
    name: isBookable ? name : `${name} (inactive)`,
  }));
  const step = (direction: number): void =>
    filters.set({ date: addDays(date, direction * dates.length) });
  return (
    <div className="flex flex-wrap items-end gap-3 border-b p-3 sm:px-4">
      <div className="max-sm:w-full max-sm:*:flex max-sm:**:grow">
        <Segments
          label="View"
          options={{
            ...VIEWS,
            requests: waitingRequests ? `Requests (${waitingRequests})` : 'Requests',
          }}
          value={view}
          onChange={(next) => filters.set({ view: next })}
        />
      </div>
      {view !== 'requests' && (
        <div className="flex items-center gap-1 max-sm:w-full">
          <Button variant="secondary" onClick={() => filters.set({ date: undefined })}>
            Today
          </Button>
          <Button variant="quiet" size="icon" aria-label="Earlier" onClick={() => step(-1)}>
            <ChevronLeft size={18} aria-hidden />
          </Button>
          <DateJump date={date} onChange={(next) => filters.set({ date: next })} />
          <Button variant="quiet" size="icon" aria-label="Later" onClick={() => step(1)}>
            <ChevronRight size={18} aria-hidden />
          </Button>
        </div>
      )}
      <div className="flex grow flex-wrap gap-3 empty:hidden sm:flex-nowrap sm:justify-end">
        {providers.length > 1 && (
          <SelectFilter
            label="Provider"
            any="All providers"
            options={namesOf(providers)}
            value={providerId}
            onChange={(id) => filters.set({ providerId: id })}
          />
        )}
        {branches.length > 1 && (
          <SelectFilter
            label="Branch"
            any="All branches"
            options={namesOf(branches)}
            value={branchId}
            onChange={(id) => filters.set({ branchId: id })}
          />
        )}
        {view === 'agenda' && (
          <SelectFilter
            label="Status"
            any="Not cancelled"
            options={VISIT_STATUSES}
            value={filters.choice('status', VISIT_STATUSES)}
            onChange={(status) => filters.set({ status })}
          />
        )}
      </div>
    </div>
  );
}
