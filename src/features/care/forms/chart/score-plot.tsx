import { useMemo, type ReactNode } from 'react';
import { toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import { Plot, type Drawing } from '@/components/plot/plot';
import { colour, DAY_SECONDS, timeAxis, valueAxis } from '@/components/plot/plot-style';
import type { Band } from '@core/care/forms/definition';

interface ScorePlotProps {
  /** Oldest first, one a day. */
  points: { date: CalendarDate; value: number }[];
  bands: Band[];
}

function draw({ points, bands }: ScorePlotProps): Drawing {
  const days = points.map(({ date }) => toUtcMidnight(date).getTime() / 1000);
  const values = points.map(({ value }) => value);
  const levels = [0, ...values, ...bands.map(({ from }) => from)];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const margin = Math.max(3 * DAY_SECONDS, (Math.max(...days) - Math.min(...days)) / 20);
  return {
    data: [days, values],
    options: {
      legend: { show: false },
      cursor: { show: false },
      axes: [
        timeAxis('day'),
        { ...valueAxis(), grid: { show: bands.length === 0, stroke: colour('line'), width: 1 } },
      ],
      scales: {
        x: { range: [Math.min(...days) - margin, Math.max(...days) + margin] },
        y: { range: [low, high + Math.max(1, (high - low) / 6)] },
      },
      series: [
        {},
        { stroke: colour('navy'), width: 2, points: { show: true, size: 8, fill: colour('navy') } },
      ],
      hooks: {
        drawAxes: [
          (plot) => {
            const { ctx, bbox } = plot;
            ctx.save();
            ctx.font = `${12 * devicePixelRatio}px "Roboto Variable", Roboto, sans-serif`;
            [ctx.textAlign, ctx.textBaseline] = ['right', 'bottom'];
            for (const { from, name } of bands) {
              const y = plot.valToPos(from, 'y', true);
              ctx.fillStyle = colour('line');
              ctx.fillRect(bbox.left, y, bbox.width, devicePixelRatio);
              ctx.fillStyle = colour('muted');
              ctx.fillText(name, bbox.left + bbox.width, y - 2);
            }
            ctx.restore();
          },
        ],
      },
    },
  };
}

/** The table below it has the same figures. */
export function ScorePlot({ points, bands }: ScorePlotProps): ReactNode {
  return (
    <div aria-hidden>
      <Plot drawing={useMemo(() => draw({ points, bands }), [points, bands])} height={240} />
    </div>
  );
}
