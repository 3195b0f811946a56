import type { ReactNode } from 'react';
import type { Trial } from '@core/care/trials/contract';
import type { ShownMeasure } from '@core/care/trials/shown-measure';
import { addDays } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import { intervalOf, type Axes } from './axes';

export interface MarkProps {
  trial: Trial;
  axes: Axes;
  shown: ShownMeasure;
}

const DOTS = {
  baseline: 'fill-edge',
  onset: 'fill-white stroke-edge',
  treatment: 'fill-navy',
};

const FEW_READINGS = 12;

export function percent(share: number): string {
  return `${share.toFixed(2)}%`;
}

export function Readings({
  trial,
  axes,
  shown,
  radius,
}: MarkProps & { radius: number }): ReactNode {
  const areFew = trial.readings.length <= FEW_READINGS;
  return trial.readings.map((reading) => {
    const { date, value, comparator, period } = reading;
    const [cx, cy] = [percent(axes.x(date)), axes.y(value)];
    return (
      <g key={date} className={DOTS[period]} opacity={areFew ? 1 : 0.55}>
        <title>{`${formatDate(date)}: ${shown.level(reading)}`}</title>
        {comparator ? (
          <text x={cx} y={cy} textAnchor="middle" dominantBaseline="central">
            {comparator.startsWith('<') ? '▼' : '▲'}
          </text>
        ) : (
          <circle cx={cx} cy={cy} r={areFew ? radius + 2 : radius} />
        )}
      </g>
    );
  });
}

/** The level before runs on as a dotted line, so that an interval which touches it is seen to. */
export function Levels({ trial, axes: { x, y } }: MarkProps): ReactNode {
  const { before, after } = trial.levels;
  const start = percent(x(trial.startedOn, 0));
  const settled = x(addDays(trial.startedOn, trial.onsetDays), 0);
  const interval = intervalOf(trial);
  const line = (value: number, x1: string, x2: string): object => ({
    x1,
    x2,
    y1: y(value),
    y2: y(value),
  });
  return (
    <g strokeWidth={2.5}>
      {interval && (
        <rect
          x={percent(settled)}
          width={percent(100 - settled)}
          y={y(interval[1])}
          height={y(interval[0]) - y(interval[1])}
          className="fill-navy/20"
        />
      )}
      {before && (
        <g className="stroke-muted">
          <line {...line(before.value, '0', start)} />
          <line {...line(before.value, start, '100%')} strokeWidth={1.25} strokeDasharray="2 3" />
        </g>
      )}
      {after && <line {...line(after.value, percent(settled), '100%')} className="stroke-navy" />}
    </g>
  );
}

export function Target({ trial, axes, shown }: MarkProps): ReactNode {
  const { value } = trial.target;
  if (value === null) return null;
  const y = axes.y(value);
  return (
    <g>
      <line
        x2="100%"
        y1={y}
        y2={y}
        strokeWidth={1.5}
        strokeDasharray="6 4"
        className="stroke-success"
      />
      <text
        x={4}
        y={y < 20 ? y + 14 : y - 5}
        strokeWidth={4}
        strokeLinejoin="round"
        paintOrder="stroke"
        className="fill-success stroke-white font-medium"
      >
        Target {shown.level({ value, comparator: null })}
      </text>
    </g>
  );
}

/** A mark for each day of the log: above the line for taken, and below it for skipped. */
export function Doses({ trial, axes: { x, days } }: MarkProps): ReactNode {
  const start = percent(x(trial.startedOn, 0));
  return (
    <>
      <line x1={start} x2="100%" y1={9.5} y2={9.5} className="stroke-line" />
      {trial.doses.map(({ date, taken, skipped }) => {
        const day = { x: percent(x(date, 0.12)), width: percent(76 / days), height: 8, rx: 1 };
        return (
          <g key={date}>
            <title>{`${formatDate(date)}: ${taken} taken, ${skipped} skipped`}</title>
            {taken > 0 && <rect {...day} y={1} className="fill-navy" />}
            {skipped > 0 && <rect {...day} y={10} className="fill-warning" />}
          </g>
        );
      })}
    </>
  );
}
