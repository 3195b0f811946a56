import type { ReactNode } from 'react';
import { describeMark } from '@core/care/trials/progress';
import type { Timeline } from '@core/chart/progress/contract';
import { dateOfDay, dayNumber, type Series } from '@core/chart/progress/series';
import { describeMedicationChange } from '@core/record/intake/medications/describe-changes';
import { eventsOf } from '@core/record/intake/medications/medication-changes';
import { formatDate } from '@core/time/format';
import { DoubtBadge, useDoubts } from '@/components/clinical/doubt-badge';
import { ResultFlag } from '@/components/clinical/result-parts';
import { PagedTable } from '@/components/ui/paged-table';
import type { Column } from '@/components/ui/table';
import type { Frame } from './scale';

interface Row {
  day: number;
  name: string;
  detail: ReactNode;
}

const COLUMNS: Column<Row>[] = [
  { header: 'Date', className: 'whitespace-nowrap', cell: ({ day }) => formatDate(dateOfDay(day)) },
  { header: 'What', cell: ({ name }) => name },
  { header: 'Detail', cell: ({ detail }) => detail },
];

interface TimelineTableProps {
  timeline: Timeline;
  series: Series[];
  frame: Frame;
  today: number;
}

export function TimelineTable({ timeline, series, frame, today }: TimelineTableProps): ReactNode {
  const doubts = useDoubts();
  const isInView = ({ day }: { day: number }): boolean => day >= frame.from && day <= frame.to;
  const events: Row[] = [
    ...timeline.visits.map(({ date, providerName }) => ({
      day: dayNumber(date),
      name: 'Visit',
      detail: `With ${providerName}`,
    })),
    ...timeline.trials.map((trial) => ({
      day: dayNumber(trial.closed?.on ?? trial.startedOn),
      name: `Trial of ${trial.title}`,
      detail: describeMark(trial),
    })),
    ...timeline.courses.flatMap(eventsOf).flatMap((event) =>
      event.date
        ? {
            day: dayNumber(event.date),
            name: event.name,
            detail: describeMedicationChange(event, dateOfDay(today)),
          }
        : [],
    ),
  ];
  const readings = series.flatMap(({ name, unit, readings: all }) =>
    all.filter(isInView).map(({ day, text, lab }) => ({
      day,
      name,
      detail: (
        <span className="flex flex-wrap items-center gap-x-2">
          {text} {unit} {lab && <ResultFlag result={lab} />}
          <DoubtBadge doubt={lab && doubts.get(lab.id)} />
        </span>
      ),
    })),
  );
  const rows = [...events.filter(isInView), ...readings].sort((a, b) => b.day - a.day);
  if (rows.length === 0)
    return <p className="p-6 text-center text-muted">Nothing in this period.</p>;
  return <PagedTable label="Timeline" columns={COLUMNS} rows={rows} pageSize={30} />;
}
