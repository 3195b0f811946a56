import type uPlot from 'uplot';
import type { LabResult } from '@core/contract/labs';
import type { Flag } from '@core/labs/flag';
import { toUtcMidnight } from '@core/time/calendar-date';

export type Plotted = LabResult & { number: number };

const DAY_SECONDS = 24 * 60 * 60;
const FONT = '12px "Roboto Variable", Roboto, sans-serif';

function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--color-${name}`);
}

const POINT_COLOURS: Record<Flag, string> = {
  high: 'danger',
  low: 'info',
  abnormal: 'warning',
  normal: 'navy',
  unknown: 'navy',
};

/** The line joins exact values only: `<0.5` is a limit, not a place. */
export function toSeries(results: Plotted[]): uPlot.AlignedData {
  // A second apart, because uPlot needs distinct times and several results may share a day.
  const times = results.map(({ date }, index) => toUtcMidnight(date).getTime() / 1000 + index);
  return [times, results.map(({ number, comparator }) => (comparator ? null : number))];
}

function xOf(plot: uPlot, index: number): number {
  return plot.valToPos(plot.data[0][index] ?? 0, 'x', true);
}

/** Each result's own range, reaching halfway to its neighbours, and to the edge where it is one-sided. */
function drawBands(plot: uPlot, results: Plotted[]): void {
  const { ctx, bbox } = plot;
  const edge = (index: number): number => {
    if (index === 0) return bbox.left;
    return index === results.length
      ? bbox.left + bbox.width
      : Math.round((xOf(plot, index - 1) + xOf(plot, index)) / 2);
  };
  ctx.save();
  ctx.globalAlpha = 0.11;
  ctx.fillStyle = colour('success');
  results.forEach(({ low, high }, index) => {
    if (low === null && high === null) return;
    const top = high === null ? bbox.top : plot.valToPos(high, 'y', true);
    const bottom = low === null ? bbox.top + bbox.height : plot.valToPos(low, 'y', true);
    ctx.fillRect(edge(index), top, edge(index + 1) - edge(index), bottom - top);
  });
  ctx.restore();
}

function drawPoints(plot: uPlot, results: Plotted[]): void {
  const { ctx } = plot;
  const size = 4.5 * devicePixelRatio;
  ctx.save();
  ctx.lineWidth = 1.5 * devicePixelRatio;
  results.forEach(({ number, comparator, flag }, index) => {
    const [x, y] = [xOf(plot, index), plot.valToPos(number, 'y', true)];
    ctx.beginPath();
    if (comparator) {
      const tip = comparator.startsWith('<') ? 2 * size : -2 * size;
      ctx.moveTo(x - size, y);
      ctx.lineTo(x + size, y);
      ctx.lineTo(x, y + tip);
      ctx.closePath();
    } else {
      ctx.arc(x, y, size, 0, 2 * Math.PI);
    }
    [ctx.fillStyle, ctx.strokeStyle] = comparator
      ? [colour('white'), colour(POINT_COLOURS[flag])]
      : [colour(POINT_COLOURS[flag]), colour('white')];
    ctx.fill();
    ctx.stroke();
  });
  ctx.restore();
}

function valueRange(results: Plotted[]): uPlot.Range.MinMax {
  const marks = results.flatMap(({ number, low, high }) => [number, low ?? number, high ?? number]);
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  // At least a tenth of the value, so that a change of a few percent does not fill the chart.
  const margin = Math.max((most - least) * 0.15, Math.abs(most) * 0.1) || 1;
  return [least >= 0 ? Math.max(0, least - margin) : least - margin, most + margin];
}

function timeRange(results: Plotted[]): uPlot.Range.MinMax {
  const [times] = toSeries(results);
  const [first = 0, last = 0] = [times[0], times[times.length - 1]];
  const margin = Math.max((last - first) * 0.04, 4 * DAY_SECONDS);
  return [first - margin, last + margin];
}

function labelDates(
  _plot: uPlot,
  ticks: number[],
  _axis: number,
  _space: number,
  step: number,
): string[] {
  const days = step / DAY_SECONDS;
  const parts: Intl.DateTimeFormatOptions =
    days >= 360
      ? { year: 'numeric' }
      : days >= 28
        ? { month: 'short', year: 'numeric' }
        : { month: 'short', day: 'numeric' };
  return ticks.map((tick) =>
    new Date(tick * 1000).toLocaleDateString('en-US', { ...parts, timeZone: 'UTC' }),
  );
}

export function trendOptions(
  results: Plotted[],
  onPoint: (index: number | null) => void,
): Omit<uPlot.Options, 'width' | 'height'> {
  const axis = { font: FONT, stroke: colour('muted'), ticks: { show: false } };
  return {
    legend: { show: false },
    padding: [12, 24, 0, 0],
    cursor: {
      y: false,
      drag: { x: false, y: false },
      points: { show: false },
      dataIdx: (_plot, _series, nearest) => nearest,
    },
    scales: { x: { range: timeRange(results) }, y: { range: valueRange(results) } },
    axes: [
      { ...axis, space: 80, size: 32, grid: { show: false }, values: labelDates },
      {
        ...axis,
        grid: { stroke: colour('line'), width: 1 },
        values: (_plot, ticks) =>
          ticks.map((tick) => tick.toLocaleString('en-US', { maximumSignificantDigits: 8 })),
        size: (_plot, labels: string[] | null) =>
          16 + 7 * Math.max(2, ...(labels ?? []).map(({ length }) => length)),
      },
    ],
    series: [{}, { stroke: colour('navy'), width: 2, points: { show: false } }],
    hooks: {
      drawAxes: [(plot) => drawBands(plot, results)],
      draw: [(plot) => drawPoints(plot, results)],
      setCursor: [(plot) => onPoint(plot.cursor.idx ?? null)],
    },
  };
}
