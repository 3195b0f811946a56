import { Bell, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatLongDay } from '@core/care/calendar/format';
import { GROUPS, type Schedule, type ToMeasure } from '@core/care/today/contract';
import { getSchedule } from '@core/care/today/use-cases';
import { codesOf } from '@core/rules/choice';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { inPerson } from '@/components/slices/audience';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useSession } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { DoseRow } from './dose-row';

function RemindersLink(): ReactNode {
  return (
    inPerson(useSession().context) && (
      <ButtonLink to="/reminders" variant="quiet" size="small">
        <Bell size={16} aria-hidden /> Reminders
      </ButtonLink>
    )
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="break-inside-avoid pb-3">
      <Heading className="border-b pb-1 text-xs font-medium tracking-wide text-navy uppercase">
        {title}
      </Heading>
      <ul className="divide-y">{children}</ul>
    </div>
  );
}

function Doses({ day: { date, lines } }: { day: Schedule['days'][number] }): ReactNode {
  return codesOf(GROUPS).map((group) => {
    const own = lines.filter((line) => line.group === group);
    if (own.length === 0) return null;
    return (
      <Part key={group} title={GROUPS[group]}>
        {own.map((line, index) => (
          <DoseRow key={`${date} ${line.name} ${index}`} line={line} date={date} />
        ))}
      </Part>
    );
  });
}

function Measures({ measures }: { measures: ToMeasure[] }): ReactNode {
  if (measures.length === 0) return null;
  return (
    <Part title="To measure">
      {measures.map(({ name, detail, screen, isDone }) => (
        <li key={name + detail} className="flex items-center justify-between gap-3 py-2">
          <p className="min-w-0 wrap-anywhere *:block">
            <span className="font-medium">{name}</span> <span className="text-muted">{detail}</span>
          </p>
          {isDone ? (
            <Badge tone="success">Done</Badge>
          ) : (
            <ButtonLink to={screen} variant="secondary">
              Open<span className="sr-only">: {name}</span>
            </ButtonLink>
          )}
        </li>
      ))}
    </Part>
  );
}

function Yesterday({ date }: { date: CalendarDate }): ReactNode {
  return (
    <Loaded query={useRead(getSchedule, { patientId: useRecord().patientId, date })}>
      {(earlier) => !earlier.withheld && earlier.days[0] && <Doses day={earlier.days[0]} />}
    </Loaded>
  );
}

function Today({ schedule: { today, days, measures } }: { schedule: Schedule }): ReactNode {
  // The day on which it was chosen, so that a page left open overnight comes back to today.
  const [lookedBackOn, setLookedBackOn] = useState<CalendarDate | null>(null);
  const [[day], isYesterday, yesterday] = [days, lookedBackOn === today, addDays(today, -1)];
  if (!day || day.lines.length + measures.length === 0) return null;
  return (
    <Card
      title={isYesterday ? 'Yesterday' : 'Today'}
      description={formatLongDay(isYesterday ? yesterday : today)}
      action={
        <Button
          variant="quiet"
          size="small"
          onClick={() => setLookedBackOn(isYesterday ? null : today)}
        >
          {isYesterday ? 'Back to today' : 'Yesterday'}
        </Button>
      }
    >
      <div className="mb-1! gap-x-10 lg:columns-2">
        {isYesterday ? <Yesterday date={yesterday} /> : <Doses day={day} />}
        {!isYesterday && <Measures measures={measures} />}
      </div>
      <div className="-mx-3 flex flex-wrap gap-2">
        <ButtonLink to="/print/schedule" variant="quiet" size="small">
          <Printer size={16} aria-hidden /> Print the week
        </ButtonLink>
        <RemindersLink />
      </div>
    </Card>
  );
}

/** There is no card for someone with nothing to take or to measure. */
export function TodayCard(): ReactNode {
  return (
    <Loaded query={useRead(getSchedule, { patientId: useRecord().patientId })}>
      {(schedule) => !schedule.withheld && <Today schedule={schedule} />}
    </Loaded>
  );
}
