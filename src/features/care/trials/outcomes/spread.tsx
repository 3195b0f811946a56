import type { ReactNode } from 'react';
import type { OutcomeGroup } from '@core/care/trials/outcome-contract';
import type { ShownMeasure } from '@core/care/trials/shown-measure';
import { countOf } from '@core/time/format';

/** With fewer changes than this, quartiles are only arithmetic. */
const FEWEST_FOR_BOX = 4;

/** A box plot of the changes, on an axis that always shows no change. */
export function Spread({ group, shown }: { group: OutcomeGroup; shown: ShownMeasure }): ReactNode {
  if (!group.changes) return <p className="text-muted">No change has been measured yet.</p>;
  const { count, least, lowerQuartile, median, upperQuartile, most } = group.changes;
  if (count === 1) return <p className="text-muted">The one change was {shown.signed(median)}.</p>;
  const reach = Math.max(Math.abs(least), Math.abs(most)) || 1;
  const x = (change: number): number => 50 + (48 * change) / reach;
  const hasBox = count >= FEWEST_FOR_BOX;
  return (
    <div>
      <svg aria-hidden height={44} className="w-full text-xs">
        <rect
          x={group.direction === 'up' ? '50%' : 0}
          width="50%"
          height={26}
          rx={4}
          className="fill-success-soft"
        />
        <line x1="50%" x2="50%" y2={28} className="stroke-edge" />
        <line
          x1={`${x(least)}%`}
          x2={`${x(most)}%`}
          y1={13}
          y2={13}
          strokeWidth={2}
          strokeLinecap="round"
          className="stroke-navy/60"
        />
        {hasBox && (
          <rect
            x={`${x(lowerQuartile)}%`}
            width={`${x(upperQuartile) - x(lowerQuartile)}%`}
            y={5}
            height={16}
            rx={3}
            className="fill-navy/25"
          />
        )}
        <circle cx={`${x(median)}%`} cy={13} r={4.5} className="fill-navy" />
        <g className="fill-muted">
          <text y={41}>Down</text>
          <text x="50%" y={41} textAnchor="middle">
            No change
          </text>
          <text x="100%" y={41} textAnchor="end">
            Up
          </text>
        </g>
      </svg>
      <p className="pt-1 text-xs text-muted">
        <span className="font-medium text-ink">Median {shown.signed(median)}</span> in{' '}
        {countOf(count, 'trial')}. Range {shown.range(least, most)}.
        {hasBox && ` Middle half ${shown.range(lowerQuartile, upperQuartile)}.`}
      </p>
    </div>
  );
}
