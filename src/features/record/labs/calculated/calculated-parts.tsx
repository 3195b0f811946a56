import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Output } from '@core/contract/endpoint';
import type {
  calculatedMarkers,
  CalculatedMarker,
  CalculatedPoint,
} from '@core/record/labs/calculated/contract';
import { getCalculatedMarkers } from '@core/record/labs/calculated/use-cases';
import { formatUnit } from '@core/record/labs/marker';
import { countOf, formatDate } from '@core/time/format';
import { Badge } from '@/components/ui/badge';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { RecordSex } from './record-sex';

export function useCalculatedMarkers(): UseQueryResult<
  Output<typeof calculatedMarkers.getCalculatedMarkers>
> {
  return useRead(getCalculatedMarkers, { patientId: useRecord().patientId });
}

export function CalculatedValue({
  point,
  unit,
}: {
  point: CalculatedPoint;
  unit: string | null;
}): ReactNode {
  return (
    <>
      <span className="font-medium tabular-nums">{point.text}</span>{' '}
      <span className="text-muted">{formatUnit(unit)}</span>{' '}
      {point.isPreliminary && <Badge tone="warning">Preliminary</Badge>}
    </>
  );
}

/** What has come since the last figure, which would otherwise pass for the latest word. */
export function SinceCalculated({ marker }: { marker: CalculatedMarker }): ReactNode {
  const { pathTo } = useRecord();
  const { points, gaps, lacksSex, labFigure } = marker;
  const [last = '', gap] = [points.at(-1)?.date, gaps.at(-1)];
  return (
    <>
      {gap && gap.date >= last && (
        <p className="mt-1 text-xs">
          Not calculated for {formatDate(gap.date)}. {gap.reason}
        </p>
      )}
      {lacksSex && <RecordSex />}
      {labFigure && labFigure.date > last && (
        <p className="text-xs">
          <Link to={pathTo(`/labs/trend/${labFigure.id}`)} className="relative z-10 link">
            The lab’s own figure of {formatDate(labFigure.date)}
          </Link>
        </p>
      )}
    </>
  );
}

/** On the trend of a lab's own figures, the way to those calculated for the other days. */
export function AlsoCalculated({ markerKey }: { markerKey: string }): ReactNode {
  const { pathTo } = useRecord();
  const found = useCalculatedMarkers().data?.markers.find(
    ({ marker, points }) => marker === markerKey && points.length > 0,
  );
  if (!found) return null;
  return (
    <p>
      <Link to={pathTo(`/labs/calculated/${found.key}`)} className="link">
        {countOf(found.points.length, 'calculated figure')}
      </Link>
      , for draws where the lab gave none.
    </p>
  );
}
