import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Trial } from '@core/care/trials/contract';
import { DECISIONS } from '@core/care/trials/trial';
import { formatDate } from '@core/time/format';
import { VerdictBadge } from '@/components/care/verdict-badge';
import { TrialPicture } from './picture/trial-picture';
import type { PlotSize } from './picture/trial-plot';

function describeStanding({ closed, reviewOn, verdict }: Trial): string {
  if (closed) return `${DECISIONS[closed.decision]}, decided on ${formatDate(closed.on)}`;
  return `${verdict === 'too-early' ? 'Review on' : 'Ready for review since'} ${formatDate(reviewOn)}`;
}

interface TrialItemProps {
  trial: Trial;
  to: string;
  /** In place of the title alone. */
  name?: string;
  /** Without one, it is a single line. */
  size?: PlotSize;
  actions?: ReactNode;
}

/** One trial in a card's list. */
export function TrialItem({
  trial,
  to,
  name = trial.title,
  size,
  actions,
}: TrialItemProps): ReactNode {
  const isWhole = size === 'medium';
  return (
    <li className="space-y-2 px-4 py-3 sm:px-6 dense:space-y-1 dense:px-4 dense:py-1.5">
      <div className="flex items-start justify-between gap-3">
        <p className="min-w-0 wrap-anywhere">
          <Link to={to} className="inline-block min-h-6 font-medium text-navy hover:underline">
            {name}
          </Link>{' '}
          {!size && <span className="text-muted">{trial.measure.name}</span>}
        </p>
        <VerdictBadge trial={trial} />
      </div>
      {size && <TrialPicture trial={trial} size={size} />}
      {isWhole && (
        <div className="flex flex-wrap items-center justify-between gap-2 py-1">
          <p className="text-muted">{describeStanding(trial)}</p>
          {actions}
        </div>
      )}
    </li>
  );
}
