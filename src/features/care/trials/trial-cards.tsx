import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Offer, Trial, trials } from '@core/care/trials/contract';
import { listTrials } from '@core/care/trials/use-cases';
import type { Output } from '@core/contract/endpoint';
import { useMayWrite } from '@/components/care/may-write';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import type { PlotSize } from './picture/trial-plot';
import { DecideButton, TrialButton } from './trial-buttons';
import { TrialItem } from './trial-item';

export const CURRENT = { view: 'current', pageSize: 4 } as const;

function useCurrentTrials(): UseQueryResult<Output<typeof trials.listTrials>> {
  return useRead(listTrials, { patientId: useRecord().patientId, ...CURRENT });
}

function OfferLines({ offers }: { offers: Offer[] }): ReactNode {
  return offers.map((offer) => (
    <li
      key={offer.medicationId ?? offer.title}
      className="flex items-center justify-between gap-3 py-1 pr-2 pl-4 sm:pl-6 dense:py-0 dense:pl-4"
    >
      <span className="flex min-w-0 gap-1 whitespace-nowrap">
        <span className="truncate font-medium">{offer.title}</span>{' '}
        <span className="text-muted">{offer.isDoseChange ? 'has changed.' : 'is new.'}</span>
      </span>
      <TrialButton offer={offer} variant="quiet" className="shrink-0">
        Start a trial<span className="sr-only"> of {offer.title}</span>
      </TrialButton>
    </li>
  ));
}

/** For where treatments are started and changed. */
export function OffersCard(): ReactNode {
  const offers = useCurrentTrials().data?.offers ?? [];
  if (!useMayWrite() || offers.length === 0) return null;
  return (
    <ul aria-label="Trials to start" className="divide-y card">
      <OfferLines offers={offers} />
    </ul>
  );
}

interface TrialsCardProps {
  /** How each is drawn, by its place in the list. */
  sizeOf: (trial: Trial, place: number) => PlotSize | undefined;
  mostOffers: number;
  /** It stays in sight without a trial, so that one can be started. */
  isForStarting?: boolean;
}

function TrialsCard({ sizeOf, mostOffers, isForStarting }: TrialsCardProps): ReactNode {
  const [{ patientId, pathTo }, mayWrite, query] = [useRecord(), useMayWrite(), useCurrentTrials()];
  const { data: current = [], offers = [], total = 0 } = query.data ?? {};
  const offered = mayWrite ? offers.slice(0, mostOffers) : [];
  const starts = isForStarting && mayWrite;
  if (query.isPending || (current.length + offered.length === 0 && !starts && !query.isError))
    return null;
  const action = (
    <>
      {starts && (
        <TrialButton variant="quiet" className="-my-1.5">
          New trial
        </TrialButton>
      )}
      <Link to={pathTo('/trials')} className="link">
        {total > current.length ? `${total - current.length} more trials` : 'All trials'}
      </Link>
    </>
  );
  return (
    <Card flush title="Is it working?" action={action}>
      <Loaded query={query}>
        {() => (
          <ul className="divide-y">
            {current.length + offered.length === 0 && (
              <li className="px-4 py-2 text-muted">
                No trial is running. A trial checks whether a treatment has the effect that you
                expect.
              </li>
            )}
            <OfferLines offers={offered} />
            {current.map((trial, place) => (
              <TrialItem
                key={trial.id}
                trial={trial}
                to={pathTo(`/trials/${trial.id}`)}
                size={sizeOf(trial, place)}
                actions={
                  mayWrite && !trial.closed && <DecideButton patientId={patientId} trial={trial} />
                }
              />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

export function SummaryTrialsCard(): ReactNode {
  return <TrialsCard sizeOf={(_, place) => (place === 0 ? 'small' : undefined)} mostOffers={1} />;
}

/** One picture at a time, or they would push the rest of the column out of sight. */
export function VisitTrialsCard(): ReactNode {
  const sizeOf = ({ closed }: Trial, place: number): PlotSize | undefined =>
    place === 0 && !closed ? 'medium' : undefined;
  return <TrialsCard isForStarting sizeOf={sizeOf} mostOffers={5} />;
}

export function PlanTrialsCard(): ReactNode {
  return <TrialsCard isForStarting sizeOf={() => undefined} mostOffers={0} />;
}

export function OwnTrialsCard(): ReactNode {
  return <TrialsCard sizeOf={(_, place) => (place < 2 ? 'medium' : undefined)} mostOffers={0} />;
}
