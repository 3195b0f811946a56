import type { ReactNode } from 'react';
import { useOutletContext } from 'react-router-dom';
import { codesOf } from '@core/rules/choice';
import type { Place } from '@/components/slices/slice';
import { Cards, useCardsAt } from '@/components/slices/slices';
import { Card } from '@/components/ui/card';
import { Details } from '@/components/ui/details';
import { LoadedTogether } from '@/components/ui/loaded-together';
import { Settled } from '@/components/ui/settled';
import type { Round } from '@/hooks/use-cases';

const COLUMNS = {
  'summary-changes': 'What changed',
  'summary-main': 'Problems and treatment',
  'summary-side': 'Results and what is waiting',
} satisfies Partial<Record<Place, string>>;

export const SUMMARY_PLACES: Place[] = ['summary-top', 'desk', ...codesOf(COLUMNS)];

export function ChartDetails(): ReactNode {
  return (
    <Settled>
      <div className="gap-6 *:mb-4 *:break-inside-avoid lg:columns-2">
        <Cards at="details" />
      </div>
    </Settled>
  );
}

function DeskSummary(): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2">
      <Card flush title="At the desk">
        <Details>
          <Cards at="desk" />
        </Details>
      </Card>
      <div className="min-w-0 space-y-3">
        <Cards at="details" />
      </div>
    </div>
  );
}

/** On a desktop it is one screen high, and a column that is longer scrolls by itself. */
export function ChartSummary(): ReactNode {
  // Someone who may not read charts has none.
  const hasColumns = useCardsAt('summary-main').length > 0;
  return (
    <LoadedTogether round={useOutletContext<Round>()}>
      <div className="dense space-y-3">
        <Cards at="summary-top" />
        {hasColumns ? (
          <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[5fr_4fr_4fr]">
            {codesOf(COLUMNS).map((place) => (
              <section
                key={place}
                aria-label={COLUMNS[place]}
                tabIndex={0}
                className="min-w-0 space-y-3 rounded-xl lg:max-h-[max(28rem,100dvh-15rem)] lg:overflow-y-auto"
              >
                <Cards at={place} />
              </section>
            ))}
          </div>
        ) : (
          <DeskSummary />
        )}
      </div>
    </LoadedTogether>
  );
}
