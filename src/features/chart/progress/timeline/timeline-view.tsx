import { useState, type ReactNode } from 'react';
import type { Timeline } from '@core/chart/progress/contract';
import { dayNumber, type Series } from '@core/chart/progress/series';
import { eventsOf } from '@core/record/intake/medications/medication-changes';
import type { Course } from '@core/record/intake/medications/progress';
import { Button } from '@/components/ui/button';
import { Segments } from '@/components/ui/segments';
import { useAddressFilters } from '@/hooks/address-filters';
import { useToday } from '@/hooks/today';
import { Comparison } from './comparison';
import { FrameControls } from './frame-controls';
import type { Frame } from './scale';
import { Stage } from './stage';
import { TimelineTable } from './timeline-table';
import { useFrame } from './use-frame';

const VIEWS = { chart: 'Chart', table: 'Table' };
const COURSES_IN_SIGHT = 8;
const USUAL_DAYS = 1096;

function boundsOf(timeline: Timeline, today: number): Frame {
  const { courses, visits, trials, labs, ratings, metrics } = timeline;
  const days = [
    ...courses.flatMap(eventsOf).flatMap(({ date }) => date ?? []),
    ...visits.map(({ date }) => date),
    ...trials.flatMap(({ startedOn, reviewOn }) => [startedOn, reviewOn]),
    ...[...labs, ...ratings].flatMap(({ points }) => points[0]?.date ?? []),
    ...metrics.map(({ firstDay }) => firstDay),
  ].map(dayNumber);
  const [from, to] = [
    Math.min(today - 30, ...days),
    Math.min(Math.max(today, ...days), today + 365),
  ];
  const margin = Math.min(Math.max((to - from) * 0.025, 2), 20);
  return { from: from - margin, to: to + margin };
}

/** What is still taken comes before what was stopped, when not all fit. */
function inSight(courses: Course[], picked: Course | undefined): Course[] {
  const stop = (course: Course): string =>
    course === picked ? '9999-99' : (course.stoppedOn ?? '9999');
  const kept = courses
    .toSorted((a, b) => stop(b).localeCompare(stop(a)))
    .slice(0, COURSES_IN_SIGHT);
  return courses.filter((course) => kept.includes(course));
}

export function TimelineView({
  timeline,
  series,
}: {
  timeline: Timeline;
  series: Series[];
}): ReactNode {
  const [filters, today] = [useAddressFilters(), dayNumber(useToday())];
  const bounds = boundsOf(timeline, today);
  const [frame, setFrame] = useFrame(bounds, { from: bounds.to - USUAL_DAYS, to: bounds.to });
  const [showsAll, setShowsAll] = useState(false);
  const view = filters.choice('view', VIEWS) ?? 'chart';
  const courses = timeline.courses.toSorted((a, b) =>
    (a.startedOn ?? '9999').localeCompare(b.startedOn ?? '9999'),
  );
  const picked = courses.find(({ id }) => id === filters.text('course'));
  const shown = showsAll ? courses : inSight(courses, picked);

  return (
    <>
      <div className="overflow-clip card">
        <div className="flex flex-wrap items-center gap-2 px-4 pt-4 pb-2 sm:px-6">
          <FrameControls frame={frame} bounds={bounds} onFrame={setFrame} />
          <Segments
            label="View"
            options={VIEWS}
            value={view}
            onChange={(next) => filters.set({ view: next })}
          />
        </div>
        {view === 'table' ? (
          <TimelineTable timeline={timeline} series={series} frame={frame} today={today} />
        ) : (
          <div className="px-4 sm:px-6">
            <Stage
              courses={shown}
              visits={timeline.visits}
              trials={timeline.trials.toSorted((a, b) => a.startedOn.localeCompare(b.startedOn))}
              series={series}
              picked={picked}
              onPick={(course) =>
                filters.set({ course: course === picked ? undefined : course.id })
              }
              frame={frame}
              onFrame={setFrame}
              today={today}
            />
            <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-t py-3 text-xs text-muted">
              {[
                ['bg-navy', 'Medication'],
                ['border border-navy/25 bg-navy-soft', 'Supplement'],
                ['bg-success/15', 'The lab’s range'],
              ].map(([look, label]) => (
                <span key={label} className="flex items-center gap-1.5">
                  <span className={`h-3 w-5 rounded-xs ${look}`} /> {label}
                </span>
              ))}
              <span className="grow md:text-right">
                Drag to move.
                {courses.length > 0 && ' Choose a treatment to compare before and during.'}
              </span>
              {shown.length < courses.length && (
                <Button variant="secondary" size="small" onClick={() => setShowsAll(true)}>
                  Show all {courses.length} treatments
                </Button>
              )}
            </div>
          </div>
        )}
      </div>
      {picked && (
        <Comparison
          key={picked.id}
          course={picked}
          courses={courses}
          series={series}
          today={today}
          onClose={() => filters.set({ course: undefined })}
        />
      )}
    </>
  );
}
