import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeMark, type TrialMark } from '@core/care/trials/progress';
import { DECISIONS } from '@core/care/trials/trial';
import { dayNumber } from '@core/chart/progress/series';
import { VerdictBadge } from '@/components/care/verdict-badge';
import { useRecord } from '@/hooks/record';
import { Lane } from './lane';
import { xOf, type Scale } from './scale';

const LABEL_PX = 190;
const VERDICT_PX = 112;

/** From its start to its closing, or else its review, with the verdict and the decision beside it. */
export function TrialLane({ trial, scale }: { trial: TrialMark; scale: Scale }): ReactNode {
  const { id, title, startedOn, reviewOn, closed } = trial;
  const { pathTo } = useRecord();
  const left = xOf(scale, dayNumber(startedOn));
  const right = Math.max(left + 4, xOf(scale, dayNumber(closed?.on ?? reviewOn)));
  // On a phone, the decision would lie over the line.
  const hasRoom = scale.width >= 2 * LABEL_PX;
  const labelPx = hasRoom ? LABEL_PX : VERDICT_PX;
  const place =
    right + labelPx <= scale.width
      ? { left: right + 10 }
      : { right: Math.min(scale.width - left + 6, scale.width - labelPx) };
  const label = (
    <Link
      to={pathTo(`/trials/${id}`)}
      draggable={false}
      className="block truncate leading-6 hover:underline"
    >
      <span className="text-muted">Trial:</span> {title}
      <span className="sr-only">. {describeMark(trial)}</span>
    </Link>
  );
  return (
    <Lane label={label} className="pb-1 md:py-0.5">
      <div aria-hidden title={describeMark(trial)} className="relative h-6 overflow-x-clip">
        {right >= 0 && left <= scale.width && (
          <>
            <span
              style={{ left, width: right - left }}
              className="absolute top-2.5 h-1 rounded-full bg-navy/50"
            />
            <span
              style={{ left: right }}
              className={`absolute top-1.5 size-3 -translate-x-1/2 rounded-full border-2 border-navy ${closed ? 'bg-navy' : 'bg-white'}`}
            />
            <span
              style={place}
              className="absolute flex h-6 items-center gap-1.5 text-xs text-muted"
            >
              <VerdictBadge trial={trial} /> {hasRoom && closed && DECISIONS[closed.decision]}
            </span>
          </>
        )}
      </div>
    </Lane>
  );
}
