import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Trial } from '@core/care/trials/contract';
import { SAMPLING } from '@core/care/trials/measures';
import { showMeasure, type ShownMeasure } from '@core/care/trials/shown-measure';
import { countOf } from '@core/time/format';
import { WithUnits } from '@/components/clinical/with-units';
import { TrialPlot, type PlotSize } from './trial-plot';

function Figures({ trial, shown }: { trial: Trial; shown: ShownMeasure }): ReactNode {
  const { levels, counts, change } = trial;
  if (!counts || trial.readings.length === 0) return null;
  const { low = null, high = null } = change ?? {};
  const { isOccasional, noun } = SAMPLING[trial.measure.kind];
  const count = (days: number): string =>
    isOccasional ? countOf(days, noun) : `${countOf(days, 'day')} of data`;
  const figures = [
    ['Before', levels.before && shown.level(levels.before), count(counts.baseline)],
    ['After', levels.after && shown.level(levels.after), count(counts.treatment)],
    [
      'Change',
      change && shown.signed(change.estimate),
      change && (low === null || high === null ? 'No interval' : `95%: ${shown.range(low, high)}`),
    ],
  ];
  return (
    <dl className="grid grid-cols-3 gap-x-3">
      {figures.map(([label, figure, detail]) => (
        <div key={label} className="min-w-0">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="font-medium @sm:text-base @xl:text-xl">
            {figure ?? (
              <span className="font-normal text-muted">
                {trial.verdict === 'too-early' && label !== 'Before' ? 'At review' : 'Unknown'}
              </span>
            )}
          </dd>
          <dd className="text-xs text-muted">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

function Caveats({ caveats }: { caveats: string[] }): ReactNode {
  if (caveats.length === 0) return null;
  return (
    <div className="flex gap-2 rounded-lg bg-warning-soft px-3 py-2">
      <TriangleAlert size={16} className="mt-0.5 shrink-0 text-warning" aria-hidden />
      <div className="min-w-0">
        <p className="font-medium">Keep in mind</p>
        <ul
          className={
            caveats.length > 1 ? 'list-disc space-y-0.5 pl-4 wrap-anywhere' : 'wrap-anywhere'
          }
        >
          {caveats.map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** One sentence, the plot below it, and what else could explain it. */
export function TrialPicture({ trial, size }: { trial: Trial; size: PlotSize }): ReactNode {
  const { summary, notTaken, missing, caveats, measure } = trial;
  const reasons = [notTaken ?? [], missing].flat().join(' ');
  return (
    <WithUnits>
      {(units) => {
        const shown = showMeasure(measure, units);
        const plot = <TrialPlot trial={trial} shown={shown} size={size} />;
        return size === 'small' ? (
          <div className="space-y-1.5">
            <p className="text-xs">
              {summary}{' '}
              {caveats.length > 0 && (
                <span className="whitespace-nowrap text-warning">
                  {countOf(caveats.length, 'caveat')}.
                </span>
              )}
            </p>
            {plot}
          </div>
        ) : (
          <div className={size === 'large' ? '@container space-y-5' : '@container space-y-3'}>
            <div className="space-y-1">
              <p className={size === 'large' ? 'text-base @xl:text-lg' : undefined}>{summary}</p>
              {reasons && <p className="text-muted">{reasons}</p>}
            </div>
            {plot}
            <Figures trial={trial} shown={shown} />
            <Caveats caveats={caveats} />
          </div>
        );
      }}
    </WithUnits>
  );
}
