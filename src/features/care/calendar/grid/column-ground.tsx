import { useState, type MouseEvent, type ReactNode } from 'react';
import { formatTime } from '@core/care/calendar/format';
import { USUAL_VISIT_MINUTES } from '@core/care/calendar/rules';
import {
  addMinutes,
  DAY_MINUTES,
  toClockTime,
  toMinutes,
  type WallClock,
} from '@core/time/wall-clock';
import type { GridColumn } from './columns';
import { extentOf, PIXELS_PER_MINUTE, STEP } from './geometry';

function timeAt({ clientY, currentTarget }: MouseEvent): string {
  const minutes = (clientY - currentTarget.getBoundingClientRect().top) / PIXELS_PER_MINUTE;
  const snapped = Math.floor(Math.max(minutes, 0) / STEP) * STEP;
  return toClockTime(Math.min(snapped, DAY_MINUTES - STEP - USUAL_VISIT_MINUTES));
}

interface ColumnGroundProps {
  column: GridColumn;
  width: number;
  now: WallClock;
  onBook: ((startTime: string) => void) | undefined;
}

/** What lies under a column's visits. By keyboard, booking starts from the page's own button. */
export function ColumnGround({ column, width, now, onBook }: ColumnGroundProps): ReactNode {
  const [pointed, setPointed] = useState<string | null>(null);
  return (
    <div className="relative min-w-0 border-l bg-canvas" style={{ width: `${width}%` }}>
      {column.open.map((span, index) => (
        <div key={index} className="absolute inset-x-0 bg-white" style={extentOf(span)} />
      ))}
      <div className="absolute inset-0 bg-[linear-gradient(var(--color-line)_1px,transparent_0)] bg-size-[100%_calc(100%/24)]" />
      {column.away.map((span, index) => (
        <div
          key={index}
          className="absolute inset-x-0 bg-canvas bg-[repeating-linear-gradient(135deg,var(--color-line)_0_1px,transparent_0_8px)] p-1"
          style={extentOf(span)}
        >
          <span className="sticky top-16 rounded bg-white px-1.5 text-xs font-medium text-muted">
            Time off
          </span>
        </div>
      ))}
      {column.date === now.date && (
        <div
          className="absolute inset-x-0 border-t-2 border-danger"
          style={{ top: toMinutes(now.time) * PIXELS_PER_MINUTE }}
        />
      )}
      {onBook && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Book a free time: ${column.label}`}
          className="absolute inset-0 size-full"
          onPointerMove={(event) => event.pointerType === 'mouse' && setPointed(timeAt(event))}
          onPointerLeave={() => setPointed(null)}
          onClick={(event) => onBook(timeAt(event))}
        >
          {pointed && (
            <span
              className="absolute inset-x-0.5 rounded-md border border-dashed border-navy/40 bg-white px-2 pt-1 text-left text-xs font-medium text-navy"
              style={extentOf({
                startTime: pointed,
                endTime: addMinutes(pointed, USUAL_VISIT_MINUTES),
              })}
            >
              + {formatTime(pointed)}
            </span>
          )}
        </button>
      )}
    </div>
  );
}
