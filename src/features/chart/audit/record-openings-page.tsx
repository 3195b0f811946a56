import { Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { actingFor } from '@core/account/sessions/session';
import type { RecordOpening } from '@core/chart/audit/contract';
import { listRecordOpenings } from '@core/chart/audit/use-cases';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { useIsForAnother } from '@/hooks/acting-for';
import { useAddressFilters } from '@/hooks/address-filters';
import { useSession } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';

const span = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

function Opening({ opening }: { opening: RecordOpening }): ReactNode {
  const { who, practiceName, firstAt, lastAt, did, actedAs } = opening;
  const whose = useIsForAnother() ? 'their' : 'your';
  return (
    <li className="space-y-1 px-4 py-3 wrap-anywhere sm:px-6">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <p>
          <span className="font-medium">{who}</span>
          {actedAs ? `, ${whose} ${actedAs}` : ` at ${practiceName}`}
        </p>
        <p className="text-xs text-muted">
          {span.formatRange(new Date(firstAt), new Date(lastAt))}
        </p>
      </div>
      {did.map((sentence) => (
        <p key={sentence} className="text-muted">
          {sentence}.
        </p>
      ))}
    </li>
  );
}

export function RecordOpeningsPage(): ReactNode {
  const { page } = useAddressFilters();
  const [utcOffset] = useState(() => -new Date().getTimezoneOffset());
  const openings = useRead(listRecordOpenings, { page, utcOffset }, { keepPrevious: true });
  const proxy = actingFor(useSession().context);
  return (
    <Page
      narrow
      title={proxy ? `Who opened ${proxy.patientName}’s record` : 'Who opened the record'}
      back={TO_SETTINGS}
      description={`Staff open ${proxy ? 'the' : 'your'} record to prepare visits, review results and answer you. If something here surprises you, ask the practice.`}
    >
      <div className="card">
        <PagedList
          query={openings}
          empty={
            <EmptyState icon={Eye} title="Nobody else has opened it">
              When someone at a practice does, you will see it here.
            </EmptyState>
          }
        >
          {(loaded) => (
            <ul className="divide-y">
              {loaded.data.map((opening) => (
                <Opening key={opening.who + opening.firstAt} opening={opening} />
              ))}
            </ul>
          )}
        </PagedList>
      </div>
    </Page>
  );
}
