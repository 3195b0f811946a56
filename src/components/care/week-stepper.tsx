import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Openings } from '@core/care/calendar/openings';
import { REQUESTS } from '@core/care/calendar/rules';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { Button } from '@/components/ui/button';

interface WeekStepperProps extends Omit<Openings, 'openings'> {
  onWeek: (startDate: CalendarDate) => void;
}

/** Steps through the weeks in which a visit can be booked. */
export function WeekStepper({
  startDate,
  firstDate,
  lastDate,
  onWeek,
}: WeekStepperProps): ReactNode {
  const [earlier, later] = [
    addDays(startDate, -REQUESTS.daysListed),
    addDays(startDate, REQUESTS.daysListed),
  ];
  return (
    <div className="flex items-center justify-between gap-2">
      <Button
        variant="secondary"
        size="icon"
        aria-label="Earlier week"
        disabled={startDate <= firstDate}
        onClick={() => onWeek(earlier < firstDate ? firstDate : earlier)}
      >
        <ChevronLeft size={18} aria-hidden />
      </Button>
      <output className="text-center font-medium">
        {formatDate(startDate)} to {formatDate(addDays(later, -1))}
      </output>
      <Button
        variant="secondary"
        size="icon"
        aria-label="Later week"
        disabled={later > lastDate}
        onClick={() => onWeek(later)}
      >
        <ChevronRight size={18} aria-hidden />
      </Button>
    </div>
  );
}
