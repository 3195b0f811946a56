import { CalendarDays, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addOwnWait, listOwnWaits } from '@core/care/booking/use-cases';
import type { Wait } from '@core/care/booking/waiting-contract';
import type { Period } from '@core/care/calendar/appointment-contract';
import { formatStart, formatStartIn } from '@core/care/calendar/format';
import {
  cancelOwnVisit,
  getOwnOpenings,
  listOwnVisits,
  moveOwnVisit,
} from '@core/care/calendar/use-cases';
import type { OwnVisit } from '@core/care/calendar/visit-contract';
import { LIMITS } from '@core/limits';
import { MoveDialog } from '@/components/care/move-dialog';
import { ActionButton } from '@/components/ui/action-button';
import { Button, ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';
import { OwnVisitSummary } from './own-visit';
import { OwnWaits } from './own-waits';

function CancelButton({ visit }: { visit: OwnVisit }): ReactNode {
  const [cancel, toast] = [useAction(cancelOwnVisit), useToast()];
  const noun = visit.status === 'requested' ? 'request' : 'visit';
  return (
    <ConfirmButton
      size="small"
      question={{
        title: `Cancel this ${noun}?`,
        description: `${formatStart(visit.appointmentDate, visit.startTime)}, with ${visit.providerName}. ${visit.practiceName} will be told.`,
        confirmLabel: `Cancel ${noun}`,
        cancelLabel: 'Keep it',
        destructive: true,
        async onConfirm() {
          await cancel.mutateAsync({ appointmentId: visit.id });
          toast({ type: 'success', title: `Your ${noun} is cancelled` });
        },
      }}
    >
      Cancel {noun}
    </ConfirmButton>
  );
}

function Changes({ visit, isWaiting }: { visit: OwnVisit; isWaiting: boolean }): ReactNode {
  const [move, wait, toast] = [useAction(moveOwnVisit), useAction(addOwnWait), useToast()];
  const [isMoving, setMoving] = useState(false);
  const { id: appointmentId, status, timeZone, changeableUntil } = visit;
  if (!changeableUntil)
    return (
      status === 'booked' && (
        <p className="w-full pl-16 text-muted">
          To move or cancel it now, please call the practice.
        </p>
      )
    );
  return (
    <div className="w-full space-y-2 pl-16">
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" size="small" onClick={() => setMoving(true)}>
          Move
        </Button>
        <CancelButton visit={visit} />
        {status === 'booked' && !isWaiting && (
          <ActionButton
            variant="quiet"
            size="small"
            done="You are on the waiting list"
            action={() => wait.mutateAsync({ body: { appointmentId } })}
          >
            Wait for an earlier time
          </ActionButton>
        )}
      </div>
      {changeableUntil < visit.startsAt && (
        <p className="text-muted">
          You can change it here until {formatStartIn(timeZone, changeableUntil)}.
        </p>
      )}
      {isMoving && (
        <MoveDialog
          visit={visit}
          timeZone={timeZone}
          read={getOwnOpenings}
          input={(query) => ({ ...query, appointmentId })}
          onMove={async (startsAt) => {
            await move.mutateAsync({ appointmentId, body: { startsAt } });
            toast({ type: 'success', title: 'Your visit has been moved' });
          }}
          onClose={() => setMoving(false)}
        />
      )}
    </div>
  );
}

function VisitsCard({
  period,
  title,
  waits = [],
}: {
  period: Period;
  title: string;
  waits?: Wait[];
}): ReactNode {
  const [page, setPage] = useState(1);
  const visits = useRead(listOwnVisits, { period, page }, { keepPrevious: true });
  return (
    <Card flush title={title}>
      <PagedList
        query={visits}
        empty={<EmptyState icon={CalendarDays} title={`No ${period} visits`} />}
        onPage={setPage}
      >
        {(found) => (
          <ul className="divide-y">
            {found.data.map((visit) => (
              <li key={visit.id} className="p-4 sm:px-6">
                <OwnVisitSummary
                  visit={visit}
                  isPast={period === 'past'}
                  action={
                    period === 'upcoming' && (
                      <Changes
                        visit={visit}
                        isWaiting={waits.some(
                          ({ replaces }) => replaces?.appointmentId === visit.id,
                        )}
                      />
                    )
                  }
                />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Card>
  );
}

export function VisitsPage(): ReactNode {
  const waits = useRead(listOwnWaits, { pageSize: LIMITS.maxPageSize });
  const request = (
    <ButtonLink to="/visits/request">
      <Plus size={16} aria-hidden /> Request a visit
    </ButtonLink>
  );
  return (
    <Page narrow title="Appointments" actions={request}>
      <Settled>
        <Loaded query={waits}>{({ data }) => <OwnWaits waits={data} />}</Loaded>
        <VisitsCard period="upcoming" title="Upcoming" waits={waits.data?.data} />
        <VisitsCard period="past" title="Past and cancelled" />
      </Settled>
    </Page>
  );
}
