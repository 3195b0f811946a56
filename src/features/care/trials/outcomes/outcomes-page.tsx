import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { OUTCOMES, type Outcome, type OutcomeGroup } from '@core/care/trials/outcome-contract';
import { showMeasure } from '@core/care/trials/shown-measure';
import { listOutcomes } from '@core/care/trials/use-cases';
import { codesOf } from '@core/rules/choice';
import { countOf } from '@core/time/format';
import { WithUnits } from '@/components/clinical/with-units';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/class-names';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRead } from '@/hooks/use-cases';
import { OutcomePatients } from './outcome-patients';
import { Spread } from './spread';

const LOOKS: Record<Outcome, string> = {
  met: 'bg-success',
  'not-met': 'bg-warning',
  'not-taken': 'bg-muted',
  lost: 'bg-danger',
  unclear: 'bg-edge/50',
  running: 'bg-info/40',
};

interface GroupCardProps {
  group: OutcomeGroup;
  units: UnitSystem;
  onOpen: (outcome?: Outcome) => void;
}

function GroupCard({ group, units, onOpen }: GroupCardProps): ReactNode {
  const { treatment, measure, direction, counts, total } = group;
  const all = (
    <button type="button" className="link" onClick={() => onOpen()}>
      {countOf(total, 'trial')}
    </button>
  );
  return (
    <Card title={`${treatment}: ${measure.name} ${direction}`} action={all}>
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-[3fr_2fr]">
        <div className="space-y-2">
          <div aria-hidden className="flex h-2.5 gap-0.5 overflow-clip rounded-full">
            {codesOf(OUTCOMES).map(
              (outcome) =>
                counts[outcome] > 0 && (
                  <span
                    key={outcome}
                    className={LOOKS[outcome]}
                    style={{ flexGrow: counts[outcome] }}
                  />
                ),
            )}
          </div>
          <ul className="-mx-2 grid grid-cols-3 sm:flex sm:justify-between">
            {codesOf(OUTCOMES).map((outcome) => (
              <li key={outcome}>
                <button
                  type="button"
                  disabled={counts[outcome] === 0}
                  onClick={() => onOpen(outcome)}
                  className="w-full rounded-lg px-2 py-1 text-left text-muted enabled:hover:bg-canvas"
                >
                  <span
                    className={cn('block text-xl', counts[outcome] > 0 && 'font-medium text-navy')}
                  >
                    {counts[outcome].toLocaleString('en-US')}
                  </span>{' '}
                  <span className="flex items-baseline gap-1.5 text-xs">
                    <span className={cn('size-2 shrink-0 rounded-full', LOOKS[outcome])} />
                    {OUTCOMES[outcome]}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </div>
        <Spread group={group} shown={showMeasure(measure, units)} />
      </div>
    </Card>
  );
}

function Groups({ groups, units }: { groups: OutcomeGroup[]; units: UnitSystem }): ReactNode {
  const { page, text, choice, set } = useAddressFilters();
  const opened = groups.find(({ key }) => key === text('group'));
  const open = (group?: string, outcome?: Outcome): void =>
    set({ group, outcome, page: page > 1 ? page : undefined });
  return (
    <>
      {groups.map((group) => (
        <GroupCard
          key={group.key}
          group={group}
          units={units}
          onOpen={(outcome) => open(group.key, outcome)}
        />
      ))}
      {opened && (
        <OutcomePatients
          group={opened}
          outcome={choice('outcome', OUTCOMES)}
          units={units}
          onClose={() => open()}
        />
      )}
    </>
  );
}

export function OutcomesPage(): ReactNode {
  const { page, set } = useAddressFilters();
  const query = useRead(listOutcomes, { page, pageSize: 10 }, { keepPrevious: true });
  return (
    <Page
      title="Outcomes"
      description="How your practice’s trials have ended, by treatment and measure."
    >
      <WithUnits>
        {(units) => (
          <Loaded query={query}>
            {(loaded) => (
              <>
                {loaded.total === 0 ? (
                  <div className="card">
                    <EmptyState icon={TrendingUp} title="No trials yet">
                      Start a trial from a patient’s care plan, or when a medication starts or its
                      dose changes.
                    </EmptyState>
                  </div>
                ) : (
                  <Notice tone="info" title="This is observation, with no control group">
                    It shows what happened after each treatment, and not what the treatment caused.
                    People also get better by themselves, and those who were lost to follow-up may
                    have fared differently.
                  </Notice>
                )}
                <Groups groups={loaded.data} units={units} />
                <div className="card *:border-t-0 empty:hidden">
                  <Pager of={loaded} onPage={(next) => set({ page: next })} />
                </div>
              </>
            )}
          </Loaded>
        )}
      </WithUnits>
    </Page>
  );
}
