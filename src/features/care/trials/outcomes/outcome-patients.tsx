import { useState, type ReactNode } from 'react';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import { OUTCOMES, type Outcome, type OutcomeGroup } from '@core/care/trials/outcome-contract';
import { showMeasure } from '@core/care/trials/shown-measure';
import { listOutcomePatients } from '@core/care/trials/use-cases';
import { formatDate } from '@core/time/format';
import { Dialog } from '@/components/ui/dialog';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { PagedList } from '@/components/ui/paged-list';
import { useRead } from '@/hooks/use-cases';

interface OutcomePatientsProps {
  group: OutcomeGroup;
  /** Without one, all of the group's. */
  outcome: Outcome | undefined;
  units: UnitSystem;
  onClose: () => void;
}

export function OutcomePatients({
  group,
  outcome,
  units,
  onClose,
}: OutcomePatientsProps): ReactNode {
  const [page, setPage] = useState(1);
  const input = { group: group.key, outcome, page, pageSize: 10 };
  const query = useRead(listOutcomePatients, input, { keepPrevious: true });
  return (
    <Dialog
      wide
      title={`${group.treatment}: ${outcome ? OUTCOMES[outcome].toLowerCase() : 'all trials'}`}
      description={`${group.measure.name} ${group.direction}`}
      onClose={onClose}
    >
      <PagedList
        inCard
        query={query}
        onPage={setPage}
        empty={<p className="p-4 text-muted">No trial stands here any more.</p>}
      >
        {({ data }) => (
          <LinkList>
            {data.map((each) => (
              <LinkRow
                key={each.trialId}
                to={`/patients/${each.patientId}/trials/${each.trialId}`}
                detail={`${OUTCOMES[each.outcome]}. Review on ${formatDate(each.reviewOn)}`}
                trail={
                  each.change !== null && (
                    <span className="whitespace-nowrap">
                      {showMeasure(each.measure, units).signed(each.change)}
                    </span>
                  )
                }
              >
                {each.patientName}
              </LinkRow>
            ))}
          </LinkList>
        )}
      </PagedList>
    </Dialog>
  );
}
