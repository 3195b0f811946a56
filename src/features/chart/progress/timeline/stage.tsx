import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { spansOf } from '@core/chart/progress/compare';
import type { Timeline } from '@core/chart/progress/contract';
import { dateOfDay, dayNumber, type Series } from '@core/chart/progress/series';
import type { Course } from '@core/record/intake/medications/progress';
import { formatDate } from '@core/time/format';
import { cn } from '@/components/ui/class-names';
import { Backdrop } from './backdrop';
import { CourseLane } from './course-lane';
import { Lane } from './lane';
import { readingAt } from './marks';
import { panned, ticksOf, xOf, zoomed, type Frame, type Scale } from './scale';
import { SeriesLane } from './series-lane';
import { TrialLane } from './trial-lane';
import { useGestures } from './use-gestures';

interface StageProps {
  courses: Course[];
  visits: Timeline['visits'];
  trials: Timeline['trials'];
  series: Series[];
  picked: Course | undefined;
  onPick: (course: Course) => void;
  frame: Frame;
  onFrame: (frame: Frame) => void;
  today: number;
}

const UNMEASURED = 1;

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(UNMEASURED);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setWidth(entry?.contentRect.width || UNMEASURED),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

function describeCursor(cursor: number, series: Series[], scale: Scale): string {
  const readings = series.flatMap((each) => {
    const reading = readingAt(each, cursor, scale);
    return reading?.day === cursor
      ? `${each.name} ${reading.text} ${each.unit} ${reading.lab?.flag.replace('unknown', '') ?? ''}`
      : [];
  });
  return [formatDate(dateOfDay(cursor)), ...readings].join(', ');
}

export function Stage({
  courses,
  visits,
  trials,
  series,
  picked,
  onPick,
  frame,
  onFrame,
  today,
}: StageProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const axis = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<number | null>(null);
  const [{ from, to }, width] = [frame, useWidth(axis)];
  const scale = useMemo(() => ({ from, to, width }), [from, to, width]);
  const ticks = useMemo(() => ticksOf(scale), [scale]);
  const gestures = useGestures({ stage, axis, frame, onFrame, onCursor: setCursor });
  const place = cursor ?? Math.min(today, Math.floor(to));

  /** Arrows go from one result or rating to the next, and with Shift day by day. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const factor = { '+': 0.5, '=': 0.5, '-': 2 }[event.key];
    if (factor) onFrame(zoomed(frame, factor, (place - from) / (to - from)));
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const sparse = series.filter(({ kind }) => kind !== 'metric');
    const ahead = (sparse.length > 0 && !event.shiftKey ? sparse : series)
      .flatMap(({ readings }) => readings.map(({ day }) => (day - place) * direction))
      .filter((distance) => distance > 0);
    if (ahead.length === 0) return;
    const next = place + direction * (event.shiftKey ? 1 : ahead.reduce((a, b) => Math.min(a, b)));
    setCursor(next);
    if (next < from || next > to) onFrame(panned(frame, (next - from) / (to - from) - 0.5));
  }

  return (
    <div
      ref={stage}
      {...gestures}
      className={cn(
        'relative touch-pan-y rounded-sm outline-offset-4 outline-navy select-none has-[input:focus-visible]:outline-2',
        // Until it is measured, every bar is at the left edge.
        width === UNMEASURED && 'invisible',
      )}
    >
      <Backdrop
        ref={axis}
        scale={scale}
        ticks={ticks}
        spans={picked ? spansOf(picked, today) : null}
        cursor={cursor}
      />
      <input
        type="range"
        aria-label="Cursor. Arrow keys go to the next reading, and plus and minus zoom."
        aria-valuetext={describeCursor(place, series, scale)}
        min={Math.ceil(from)}
        max={Math.floor(to)}
        value={place}
        onChange={({ target }) => setCursor(target.valueAsNumber)}
        onKeyDown={onKeyDown}
        className="sr-only"
      />
      <Lane label={null}>
        <div
          aria-hidden
          className="relative h-8 overflow-clip text-xs/8 whitespace-nowrap text-muted"
        >
          {ticks
            .filter(({ day, label }) => xOf(scale, day) + 7 * label.length <= width)
            .map(({ day, label }) => (
              <span
                key={day}
                className={/^\d/.test(label) ? 'absolute font-medium text-ink' : 'absolute'}
                style={{ left: xOf(scale, day) }}
              >
                {label}
              </span>
            ))}
          {cursor !== null && (
            <span
              className="absolute top-1 -translate-x-1/2 rounded-full bg-ink px-2 leading-6 text-white"
              style={{ left: Math.max(46, Math.min(width - 46, xOf(scale, cursor))) }}
            >
              {formatDate(dateOfDay(cursor))}
            </span>
          )}
        </div>
      </Lane>
      {visits.length > 0 && (
        <Lane label={<span className="text-muted">Visits</span>} className="border-t md:py-1">
          <div aria-hidden className="relative h-6 overflow-clip">
            {visits.map(({ id, date, providerName }) => (
              <span
                key={id}
                title={`${formatDate(date)}, ${providerName}`}
                className="absolute top-2 size-2.5 -translate-x-1/2 rotate-45 rounded-xs bg-muted ring-2 ring-white"
                style={{ left: xOf(scale, dayNumber(date)) }}
              />
            ))}
          </div>
        </Lane>
      )}
      <div className="border-t py-1.5 empty:hidden">
        {courses.map((course) => (
          <CourseLane
            key={course.id}
            course={course}
            scale={scale}
            today={today}
            isPicked={course === picked}
            onPick={() => onPick(course)}
          />
        ))}
      </div>
      <div className="border-t py-1.5 empty:hidden">
        {trials.map((trial) => (
          <TrialLane key={trial.id} trial={trial} scale={scale} />
        ))}
      </div>
      {series.map((each) => (
        <SeriesLane key={each.key} series={each} scale={scale} cursor={cursor} />
      ))}
    </div>
  );
}
