import { useMemo, useState, type ReactNode } from 'react';
import type { ShownOptimalRange } from '@core/contract/labs';
import { formatUnit } from '@core/labs/marker';
import { describeBounds } from '@core/labs/optimal-range';
import { countOf, formatDate } from '@core/time/format';
import { Plot } from '@/components/chart/plot';
import { ResultFlag, ResultValue } from '@/components/clinical/result-parts';
import { toSeries, trendOptions, type Plotted } from './trend-options';

interface TrendChartProps {
  points: Plotted[];
  unit: string | null;
  optimalRanges: ShownOptimalRange[];
}

export function TrendChart({ points, unit, optimalRanges }: TrendChartProps): ReactNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const drawing = useMemo(
    () => ({ options: trendOptions(points, optimalRanges, setPointed), data: toSeries(points) }),
    [points, optimalRanges],
  );

  const shown = pointed === null ? undefined : points[pointed];
  return (
    <figure
      aria-label={`Chart of ${countOf(points.length, 'result')}. The table below has the same data.`}
    >
      <p className="text-xs text-muted">{formatUnit(unit)}</p>
      <Plot drawing={drawing} height={280} />
      <figcaption className="mt-2 flex min-h-6 flex-wrap items-center justify-between gap-x-4 gap-y-1 text-xs text-muted">
        <span className="flex flex-wrap items-center gap-x-4">
          {points.some(({ low, high }) => low !== null || high !== null) ? (
            <span className="flex items-center gap-1.5">
              <span className="h-3 w-5 rounded-xs bg-success/15" /> The lab’s range
            </span>
          ) : (
            'The lab gave no range to draw.'
          )}
          {optimalRanges.map((range) => (
            <span key={range.id} className="flex items-center gap-1.5">
              <span className="w-5 shrink-0 border-t border-dashed border-navy" />
              {range.practiceName}’s optimal range, {describeBounds(range)}
            </span>
          ))}
          {points.some(({ result }) => result.comparator) && (
            <span>▽ △ Below or above this value</span>
          )}
        </span>
        {shown && (
          <span className="flex flex-wrap items-center gap-x-2 text-sm text-ink">
            {formatDate(shown.result.date)} <ResultValue result={shown.result} />
            {shown.converted && (
              <span className="text-muted">
                = {shown.converted} {formatUnit(unit)}
              </span>
            )}
            <ResultFlag result={shown.result} />
          </span>
        )}
      </figcaption>
    </figure>
  );
}
