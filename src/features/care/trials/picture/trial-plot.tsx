import type { ReactNode } from 'react';
import { countDoses } from '@core/care/trials/adherence';
import type { Trial } from '@core/care/trials/contract';
import { baselineFrom } from '@core/care/trials/periods';
import type { ShownMeasure } from '@core/care/trials/shown-measure';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { countOf, formatDate } from '@core/time/format';
import { useToday } from '@/hooks/today';
import { axesOf, intervalOf } from './axes';
import { Doses, Levels, percent, Readings, Target, type MarkProps } from './marks';

const HEIGHTS = { small: 76, medium: 140, large: 240 };

export type PlotSize = keyof typeof HEIGHTS;

/** In percent of the width, the room that a date below the plot needs on a phone. */
const LABEL_ROOM = 26;

function DateLabel({ name, date }: { name: string; date: CalendarDate }): ReactNode {
  return (
    <>
      <span className="block font-medium text-ink">{name}</span>
      {formatDate(date).replace(/, \d+$/, '')}
    </>
  );
}

function Dates({ trial, axes: { x } }: MarkProps): ReactNode {
  const [start, review] = [x(trial.startedOn, 0), x(trial.reviewOn, 1)];
  const isCrowded = review - start < LABEL_ROOM * 1.3;
  return (
    <div className="relative col-start-2 h-9 pt-1 whitespace-nowrap">
      {start > LABEL_ROOM * (isCrowded ? 1.6 : 0.8) && (
        <span className="absolute left-0">
          <DateLabel name="Baseline" date={baselineFrom(trial)} />
        </span>
      )}
      <span
        style={
          isCrowded
            ? { right: percent(Math.max(100 - start, 118 - review)) }
            : { left: percent(start) }
        }
        className={isCrowded ? 'absolute text-right' : 'absolute'}
      >
        <DateLabel name="Start" date={trial.startedOn} />
      </span>
      <span style={{ right: percent(100 - review) }} className="absolute text-right">
        <DateLabel name="Review" date={trial.reviewOn} />
      </span>
    </div>
  );
}

function Legend({ trial, shown }: MarkProps): ReactNode {
  const { taken, skipped } = countDoses(trial.doses);
  const keys = [
    [
      'size-2 rounded-full bg-navy/70',
      [trial.measure.name, shown.axisUnit].filter(Boolean).join(', '),
    ],
    trial.levels.before && ['h-0.5 w-4 bg-muted', 'Level before'],
    trial.levels.after && ['h-0.5 w-4 bg-navy', 'Level after'],
    intervalOf(trial) && ['h-2.5 w-4 bg-navy/25', 'Likely range (95%)'],
    trial.onsetDays > 0 && ['h-2.5 w-4 border border-dashed border-edge', 'Onset, not counted'],
    taken > 0 && ['h-2.5 w-1 bg-navy', `${countOf(taken, 'dose')} taken`],
    skipped > 0 && ['h-2.5 w-1 bg-warning', `${skipped} skipped`],
  ].filter((key) => Array.isArray(key));
  return (
    <div className="col-span-2 flex flex-wrap gap-x-3 gap-y-0.5 pt-1.5">
      {keys.map(([look, label]) => (
        <span key={label} className="flex items-center gap-1.5">
          <span className={`shrink-0 ${look}`} /> {label}
        </span>
      ))}
    </div>
  );
}

/** The treatment's days are tinted, and those of the onset and of the future more faintly. */
function Ground({ trial, axes: { x, ticks } }: MarkProps): ReactNode {
  const today = useToday();
  const start = x(trial.startedOn, 0);
  const settled = x(addDays(trial.startedOn, trial.onsetDays), 0);
  const until = trial.closed?.on ?? today;
  const past = trial.verdict === 'too-early' ? Math.min(100, Math.max(settled, x(until, 1))) : 100;
  const band = (from: number, to: number): object => ({
    x: percent(from),
    width: percent(to - from),
    height: '100%',
  });
  return (
    <>
      <rect {...band(start, 100)} className="fill-navy-soft/40" />
      <rect {...band(settled, past)} className="fill-navy-soft" />
      {ticks.map(({ y }) => (
        <line key={y} x2="100%" y1={y} y2={y} className="stroke-ink/8" />
      ))}
      {trial.onsetDays > 0 && (
        <line
          x1={percent(settled)}
          x2={percent(settled)}
          y2="100%"
          strokeDasharray="3 3"
          className="stroke-edge"
        />
      )}
      <line x1={percent(start)} x2={percent(start)} y2="100%" className="stroke-navy/60" />
    </>
  );
}

export function TrialPlot({
  trial,
  shown,
  size,
}: {
  trial: Trial;
  shown: ShownMeasure;
  size: PlotSize;
}): ReactNode {
  const { readings, doses, measure, counts } = trial;
  if (readings.length === 0 || !counts) return null;
  const height = HEIGHTS[size];
  const marks = { trial, shown, axes: axesOf(trial, shown, height) };
  const { ticks } = marks.axes;
  return (
    <figure
      aria-label={`${measure.name} on ${countOf(counts.baseline, 'day')} before the start and ${counts.onset + counts.treatment} after it`}
      className="grid grid-cols-[auto_minmax(0,1fr)] text-xs text-muted [print-color-adjust:exact]"
    >
      <div
        aria-hidden
        className="relative mr-1.5"
        style={{ width: `${Math.max(1, ...ticks.map(({ text }) => text.length))}ch` }}
      >
        {ticks.map(({ y, text }) => (
          <span
            key={y}
            style={{ top: y }}
            className="absolute right-0 -translate-y-1/2 whitespace-nowrap"
          >
            {text}
          </span>
        ))}
      </div>
      <svg aria-hidden height={height} className="w-full overflow-visible">
        <Ground {...marks} />
        <Levels {...marks} />
        <Readings {...marks} radius={size === 'small' ? 1.5 : size === 'large' ? 2.5 : 2} />
        <Target {...marks} />
      </svg>
      {doses.length > 0 && (
        <svg aria-hidden height={19} className="col-start-2 mt-1 w-full">
          <Doses {...marks} />
        </svg>
      )}
      {size !== 'small' && (
        <>
          <Dates {...marks} />
          <Legend {...marks} />
        </>
      )}
    </figure>
  );
}
