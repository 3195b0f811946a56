import 'uplot/dist/uPlot.min.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import uPlot from 'uplot';
import { countOf, formatDate } from '@core/time/format';
import { ResultFlag, ResultValue } from '@/components/clinical/result-parts';
import { toSeries, trendOptions, type Plotted } from './trend-options';

const HEIGHT = 280;

export function TrendChart({ results }: { results: Plotted[] }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number | null>(null);

  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const size = (): { width: number; height: number } => ({
      width: element.clientWidth,
      height: HEIGHT,
    });
    const tzDate = (seconds: number): Date => uPlot.tzDate(new Date(seconds * 1000), 'Etc/UTC');
    const plot = new uPlot(
      { ...trendOptions(results, setPointed), ...size(), tzDate },
      toSeries(results),
      element,
    );
    const observer = new ResizeObserver(() => plot.setSize(size()));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [results]);

  const shown = pointed === null ? undefined : results[pointed];
  return (
    <figure
      aria-label={`Chart of ${countOf(results.length, 'result')}. The table below has the same data.`}
    >
      <div ref={frame} className="overflow-hidden" style={{ height: HEIGHT }} />
      <figcaption className="mt-2 flex min-h-6 flex-wrap items-center justify-between gap-x-4 gap-y-1 text-xs text-muted">
        <span className="flex flex-wrap items-center gap-x-4">
          {results.some(({ low, high }) => low !== null || high !== null) ? (
            <span className="flex items-center gap-1.5">
              <span className="h-3 w-5 rounded-xs bg-success/15" /> The lab’s range
            </span>
          ) : (
            'The lab gave no range to draw.'
          )}
          {results.some(({ comparator }) => comparator) && (
            <span>▽ △ Below or above this value</span>
          )}
        </span>
        {shown && (
          <span className="flex items-center gap-2 text-sm text-ink">
            {formatDate(shown.date)} <ResultValue result={shown} /> <ResultFlag result={shown} />
          </span>
        )}
      </figcaption>
    </figure>
  );
}
