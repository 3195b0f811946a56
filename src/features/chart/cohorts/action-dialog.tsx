import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ACTIONS, OBSTACLES, type Action, type ActionKind } from '@core/chart/cohorts/actions';
import type { Outcome, Recipient } from '@core/chart/cohorts/contract';
import type { Search } from '@core/chart/cohorts/criteria';
import { actOnCohort, listRecipients } from '@core/chart/cohorts/use-cases';
import { newKey } from '@core/client/attempts';
import { fullName } from '@core/people/name';
import { countOf, formatDate } from '@core/time/format';
import { FormActions } from '@/components/form/form-actions';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Progress } from '@/components/ui/progress';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { ACTION_FORMS } from './action-forms';

const WORDS: Record<ActionKind, { will: string; submit: string; did: string }> = {
  message: { will: 'Will get it', submit: 'Send to', did: 'Sent to' },
  invite: { will: 'Will be invited', submit: 'Invite', did: 'Invited' },
  task: { will: 'A task is made for', submit: 'Make tasks for', did: 'Made tasks for' },
};

function People({
  title,
  people,
  row,
}: {
  title: string;
  people: Recipient[];
  row: (person: Recipient) => ReactNode;
}): ReactNode {
  if (people.length === 0) return null;
  return (
    <div className="min-w-0">
      <p className="mb-1.5 font-medium">{title}</p>
      <section
        aria-label={title}
        tabIndex={0}
        className="max-h-48 overflow-y-auto rounded-lg border px-3"
      >
        <ul className="divide-y">
          {people.map((person) => (
            <li key={person.patientId}>{row(person)}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function LeftOut({ title, people }: { title: string; people: Recipient[] }): ReactNode {
  return (
    <People
      title={`${title} (${people.length})`}
      people={people}
      row={(person) => (
        <p className="flex flex-wrap items-center justify-between gap-x-4 py-1.5">
          <span>{fullName(person)}</span>
          <span className="text-muted">{person.obstacle && OBSTACLES[person.obstacle]}</span>
        </p>
      )}
    />
  );
}

interface ActionProps {
  kind: ActionKind;
  onClose: () => void;
}

function Steps({ kind, found, onClose }: ActionProps & { found: Recipient[] }): ReactNode {
  // Fixed when first shown, so that nobody joins the list between the look and the click.
  const [[shown, batchId]] = useState(() => [found, newKey()] as const);
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [progress, setProgress] = useState<number | null>(null);
  const [outcomes, setOutcomes] = useState<Outcome[] | null>(null);
  const act = useUseCase(actOnCohort);
  const isStopped = useRef(false);
  useEffect(() => () => void (isStopped.current = true), []);
  const [able, unable] = [
    shown.filter(({ obstacle }) => !obstacle),
    shown.filter(({ obstacle }) => obstacle),
  ];
  const patientIds = able.map(({ patientId }) => patientId).filter((id) => !unticked.has(id));
  const [{ will, submit, did }, ActionForm] = [WORDS[kind], ACTION_FORMS[kind]];

  async function run(action: Action): Promise<void> {
    if (patientIds.length === 0) return;
    isStopped.current = false;
    setProgress(0);
    const batch = {
      batchId,
      action,
      patientIds,
      onProgress: setProgress,
      isStopped: () => isStopped.current,
    };
    setOutcomes(await act(batch).finally(() => setProgress(null)));
  }

  function toggle(id: string): void {
    const next = new Set(unticked);
    if (!next.delete(id)) next.add(id);
    setUnticked(next);
  }

  if (outcomes) {
    const missed = outcomes.flatMap(({ patientId, obstacle }) =>
      obstacle
        ? able.filter((each) => each.patientId === patientId).map((each) => ({ ...each, obstacle }))
        : [],
    );
    const rest = able.filter(({ patientId }) => !unticked.has(patientId)).slice(outcomes.length);
    return (
      <>
        <Notice
          tone="success"
          title={`${did} ${countOf(outcomes.length - missed.length, 'patient')}`}
        />
        <LeftOut title="Stopped before" people={rest} />
        <LeftOut title="Could not be reached" people={[...missed, ...unable]} />
        <Button className="justify-self-start" onClick={onClose}>
          Done
        </Button>
      </>
    );
  }
  const cannot = <LeftOut title="Cannot get it" people={unable} />;
  if (able.length === 0)
    return (
      <>
        <Notice tone="warning" title="This would reach nobody" />
        {cannot}
      </>
    );
  return (
    <ActionForm onSubmit={run}>
      <People
        title={`${will} (${patientIds.length})`}
        people={able}
        row={(person) => (
          <label className="flex min-h-9 items-center gap-3">
            <input
              type="checkbox"
              className="size-4 shrink-0 accent-navy"
              disabled={progress !== null}
              checked={!unticked.has(person.patientId)}
              onChange={() => toggle(person.patientId)}
            />
            <span className="min-w-0 grow wrap-anywhere">{fullName(person)}</span>
            <span className="shrink-0 text-muted">{formatDate(person.birthDate)}</span>
          </label>
        )}
      />
      {cannot}
      {progress !== null && (
        <Progress label="Patients done" value={progress} max={patientIds.length} />
      )}
      {patientIds.length === 0 ? (
        <p>Tick at least one patient.</p>
      ) : (
        <FormActions
          submit={`${submit} ${countOf(patientIds.length, 'patient')}`}
          cancel={progress === null ? onClose : () => void (isStopped.current = true)}
        />
      )}
    </ActionForm>
  );
}

export function ActionDialog({ search, ...props }: ActionProps & { search: Search }): ReactNode {
  const { kind, onClose } = props;
  const recipients = useRead(
    listRecipients,
    { body: { search, kind } },
    { cache: 'never', steady: true },
  );
  return (
    <Dialog wide title={ACTIONS[kind]} onClose={onClose}>
      <Loaded query={recipients}>{(data) => <Steps {...props} found={data.recipients} />}</Loaded>
    </Dialog>
  );
}
