import type { UseQueryResult } from '@tanstack/react-query';
import { ChartNoAxesGantt } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import type { Timeline } from '@core/chart/progress/contract';
import { describeParts } from '@core/chart/progress/describe';
import { labSeries, metricSeries, ratingSeries, usualChoice } from '@core/chart/progress/series';
import { getDailyValues, getTimeline } from '@core/chart/progress/use-cases';
import { METRIC_CODES } from '@core/record/wearables/catalogue';
import { formatDate } from '@core/time/format';
import { WithUnits } from '@/components/clinical/with-units';
import { Button, ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters, type AddressFilters } from '@/hooks/address-filters';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { MOST_SERIES, SeriesPicker } from './series-picker';
import { TimelineView } from './timeline-view';

const NOTHING = 'none';

function keysOf({ labs, ratings, metrics }: Timeline): string[] {
  return [
    ...labs.map(({ key }) => `lab.${key}`),
    ...ratings.map(({ key }) => `rating.${key}`),
    ...metrics.map(({ metricCode }) => `metric.${metricCode}`),
  ];
}

function chosenOf(timeline: Timeline, show: string | undefined): string[] {
  const wanted = show?.split(',') ?? usualChoice(timeline);
  return keysOf(timeline)
    .filter((key) => wanted.includes(key))
    .slice(0, MOST_SERIES);
}

function WithSeries({
  timeline,
  show,
  units,
}: {
  timeline: Timeline;
  show: string | undefined;
  units: UnitSystem;
}): ReactNode {
  const chosen = useMemo(() => chosenOf(timeline, show), [timeline, show]);
  const codes = useMemo(
    () => METRIC_CODES.filter((code) => chosen.includes(`metric.${code}`)),
    [chosen],
  );
  const daily = useRead(
    getDailyValues,
    { patientId: useRecord().patientId, codes },
    { keepPrevious: true },
  );
  const days = daily.data;
  const series = useMemo(
    () => [
      ...timeline.labs.filter(({ key }) => chosen.includes(`lab.${key}`)).map(labSeries),
      ...timeline.ratings.filter(({ key }) => chosen.includes(`rating.${key}`)).map(ratingSeries),
      // One that is still loading has no lane yet, rather than an empty one.
      ...codes.flatMap((code) => {
        const own = days?.filter(({ metricCode }) => metricCode === code) ?? [];
        return own.length > 0 ? metricSeries(code, own, units) : [];
      }),
    ],
    [timeline, chosen, codes, days, units],
  );
  return (
    <Loaded query={daily}>{() => <TimelineView timeline={timeline} series={series} />}</Loaded>
  );
}

function isEmpty(timeline: Timeline): boolean {
  const { courses, visits, trials } = timeline;
  return [keysOf(timeline), courses, visits, trials].every(({ length }) => length === 0);
}

/** A long record opens with its recent results. A comparison needs them all, and waits for them. */
function useTimeline(patientId: string, filters: AddressFilters): UseQueryResult<Timeline> {
  const recent = useRead(getTimeline, { patientId, results: 'recent' });
  const wantsAll = filters.text('results') === 'all' || filters.text('course') !== undefined;
  const needsAll = wantsAll && Boolean(recent.data?.labsFrom);
  const all = useRead(getTimeline, { patientId }, { enabled: needsAll });
  return needsAll ? all : recent;
}

export function TimelinePage(): ReactNode {
  const [{ patientId, isOwn }, filters] = [useRecord(), useAddressFilters()];
  const timeline = useTimeline(patientId, filters);
  const show = filters.text('show');
  const actions = (
    <>
      {timeline.data && keysOf(timeline.data).length > 0 && (
        <SeriesPicker
          timeline={timeline.data}
          chosen={chosenOf(timeline.data, show)}
          onChange={(keys) => filters.set({ show: keys.join() || NOTHING })}
        />
      )}
      {isOwn && <ButtonLink to="/check-in">Check in</ButtonLink>}
    </>
  );
  return (
    <Settled>
      <Page title="Timeline" actions={actions}>
        <WithUnits>
          {(units) => (
            <Loaded query={timeline}>
              {(loaded) => (
                <>
                  {loaded.withheld.length > 0 && (
                    <Notice tone="warning" title={`Withheld: ${describeParts(loaded.withheld)}`} />
                  )}
                  {loaded.labsFrom && (
                    <Notice
                      tone="info"
                      title={`Lab results are drawn from ${formatDate(loaded.labsFrom)} on`}
                      action={
                        <Button
                          variant="secondary"
                          size="small"
                          onClick={() => filters.set({ results: 'all' })}
                        >
                          Show earlier results
                        </Button>
                      }
                    />
                  )}
                  {isEmpty(loaded) ? (
                    <div className="card">
                      <EmptyState icon={ChartNoAxesGantt} title="Nothing to show yet">
                        Medications, lab results, check-ins and wearable data come together here, on
                        one time axis.
                      </EmptyState>
                    </div>
                  ) : (
                    <WithSeries timeline={loaded} show={show} units={units} />
                  )}
                </>
              )}
            </Loaded>
          )}
        </WithUnits>
      </Page>
    </Settled>
  );
}
