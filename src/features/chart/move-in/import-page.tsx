import { useState, type ReactNode } from 'react';
import type { RunSummary } from '@core/chart/move-in/contract';
import { mayImport, SOURCES, type SourceKey } from '@core/chart/move-in/sources';
import { listMoveIns } from '@core/chart/move-in/use-cases';
import { formatDayOf } from '@core/time/format';
import { Option } from '@/components/form/choice-fields';
import { Card } from '@/components/ui/card';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { useAddressFilters } from '@/hooks/address-filters';
import { useSession } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { describeCounts, StatusBadge } from './run-status';
import { Uploader } from './uploader';

function RunLink({ run }: { run: RunSummary }): ReactNode {
  const facts = [
    SOURCES[run.source].label,
    `${run.authorName}, ${formatDayOf(run.createdAt)}`,
    describeCounts(run),
  ];
  return (
    <LinkRow
      to={`/practice/import/${run.id}`}
      detail={facts.filter(Boolean).join(' · ')}
      trail={<StatusBadge run={run} />}
    >
      <span className="font-medium">{run.fileName}</span>
    </LinkRow>
  );
}

export function ImportPage(): ReactNode {
  const [{ context }, filters] = [useSession(), useAddressFilters()];
  const rights = context.kind === 'staff' ? context.rights : [];
  const sources = (Object.keys(SOURCES) as SourceKey[]).filter((each) => mayImport(each, rights));
  const [source, setSource] = useState(
    sources.find((each) => each === filters.text('source')) ?? 'patients',
  );
  const runs = useRead(listMoveIns, { page: filters.page }, { keepPrevious: true });
  return (
    <Page
      narrow
      title="Import"
      description="Start with the patients, and then bring each other file. Each has a dry run first and can be undone, and nobody is emailed."
      back={TO_SETTINGS}
    >
      <Uploader source={source}>
        <fieldset className="flex flex-wrap gap-2">
          <legend className="mb-2 font-medium">What does the file hold?</legend>
          {sources.map((each) => (
            <Option
              key={each}
              type="radio"
              name="source"
              label={SOURCES[each].label}
              checked={each === source}
              onChange={() => setSource(each)}
            />
          ))}
        </fieldset>
      </Uploader>
      <Card flush title="Earlier imports">
        <PagedList
          query={runs}
          empty={<p className="p-4 text-muted sm:px-6">Nothing has been imported yet.</p>}
        >
          {({ data }) => (
            <LinkList>
              {data.map((run) => (
                <RunLink key={run.id} run={run} />
              ))}
            </LinkList>
          )}
        </PagedList>
      </Card>
    </Page>
  );
}
