import { useMutation } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { INVITATION_OBSTACLES } from '@core/chart/patients/chart';
import type { BulkOutcome, Invitable } from '@core/chart/patients/desk-contract';
import { inviteMany, listInvitable } from '@core/chart/patients/desk-use-cases';
import { countOf, formatDate } from '@core/time/format';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { PagedTable } from '@/components/ui/paged-table';
import { StickyBar } from '@/components/ui/sticky-bar';
import type { Column } from '@/components/ui/table';
import { errorMessage } from '@/hooks/error-message';
import { useRead, useRefreshReads, useUseCase } from '@/hooks/use-cases';
import { TagFilter, useChosenTag } from './tag-filter';

function nameOf({ lastName, firstName }: Invitable): string {
  return `${lastName}, ${firstName}`;
}

function LeftOut({
  people,
  outcomes,
}: {
  people: Invitable[];
  outcomes: BulkOutcome[];
}): ReactNode {
  const rows = people.flatMap((person) => {
    const reason = person.obstacle
      ? INVITATION_OBSTACLES[person.obstacle]
      : outcomes.find(({ patientId }) => patientId === person.patientId)?.reason;
    return reason ? { ...person, reason } : [];
  });
  const columns: Column<(typeof rows)[number]>[] = [
    {
      header: 'Name',
      cell: (person) => (
        <Link to={`/patients/${person.patientId}`} className="link">
          {nameOf(person)}
        </Link>
      ),
    },
    { header: 'Reason', cell: ({ reason }) => reason },
  ];
  return (
    rows.length > 0 && (
      <Card flush title={`${countOf(rows.length, 'patient')} left out`}>
        <PagedTable label="Left out" columns={columns} rows={rows} pageSize={10} />
      </Card>
    )
  );
}

function Tally({ outcomes }: { outcomes: BulkOutcome[] }): ReactNode {
  const [sent = 0, held = 0, skipped = 0] = ['sent', 'held', 'skipped'].map(
    (wanted) => outcomes.filter(({ outcome }) => outcome === wanted).length,
  );
  return (
    <Notice tone="info" title={`${countOf(sent, 'invitation')} sent`}>
      {held > 0 &&
        `${countOf(held, 'waits', 'wait')} for someone who may view charts to release them. `}
      {skipped > 0 && `${countOf(skipped, 'was', 'were')} left out.`}
    </Notice>
  );
}

function Choice({ people }: { people: Invitable[] }): ReactNode {
  const [invite, refreshReads] = [useUseCase(inviteMany), useRefreshReads()];
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [outcomes, onProgress] = useState<BulkOutcome[]>([]);
  const ready = people.filter(({ obstacle }) => !obstacle);
  const readyIds = ready.map(({ patientId }) => patientId);
  const chosen = readyIds.filter((id) => !unticked.has(id));
  const send = useMutation({
    mutationFn: ({ signal }: AbortController) => invite({ patientIds: chosen, onProgress, signal }),
    onSettled: refreshReads,
  });
  function toggle(patientId: string): void {
    const next = new Set(unticked);
    if (!next.delete(patientId)) next.add(patientId);
    setUnticked(next);
  }
  const columns: Column<Invitable>[] = [
    {
      header: 'Name',
      cell: (person) => (
        <label className="flex min-h-6 items-center gap-2.5">
          <input
            type="checkbox"
            className="size-4 shrink-0 accent-navy"
            checked={!unticked.has(person.patientId)}
            onChange={() => toggle(person.patientId)}
          />
          {nameOf(person)}
        </label>
      ),
    },
    { header: 'Date of birth', from: 'sm', cell: ({ birthDate }) => formatDate(birthDate) },
    { header: 'Email', className: 'wrap-anywhere', cell: ({ email }) => email },
  ];
  const tickAll = (
    <Button
      variant="quiet"
      size="small"
      onClick={() => setUnticked(new Set(chosen.length > 0 ? readyIds : []))}
    >
      {chosen.length > 0 ? 'Untick all' : 'Tick all'}
    </Button>
  );
  return (
    <>
      {ready.length > 0 ? (
        <Card flush title={`${countOf(ready.length, 'patient')} to invite`} action={tickAll}>
          <PagedTable label="Patients to invite" columns={columns} rows={ready} pageSize={50} />
        </Card>
      ) : (
        <div className="card">
          <EmptyState icon={MailCheck} title="Nobody is waiting for an invitation">
            Adults who have an email address of their own and no login appear here.
          </EmptyState>
        </div>
      )}
      <LeftOut people={people} outcomes={outcomes} />
      {(chosen.length > 0 || !send.isIdle) && (
        <StickyBar>
          <div className="basis-full space-y-2 empty:hidden">
            {outcomes.length > 0 && <Tally outcomes={outcomes} />}
            {send.error && <Notice tone="error">{errorMessage(send.error)}</Notice>}
          </div>
          <Button
            disabled={chosen.length === 0}
            busy={send.isPending}
            onClick={() => send.mutate(new AbortController())}
          >
            Send {countOf(chosen.length, 'invitation')}
          </Button>
          {send.isPending && (
            <Button variant="secondary" onClick={() => send.variables.abort()}>
              Stop
            </Button>
          )}
        </StickyBar>
      )}
    </>
  );
}

export function InviteManyPage(): ReactNode {
  const tag = useChosenTag();
  return (
    <Page
      title="Invite many patients"
      description="Each gets an email, and needs their date of birth to accept it."
      back={{ to: '/patients', label: 'Patients' }}
    >
      <div className="flex">
        <TagFilter />
      </div>
      <Loaded query={useRead(listInvitable, { body: { tag } }, { steady: true })}>
        {({ patients }) => <Choice key={tag} people={patients} />}
      </Loaded>
    </Page>
  );
}
