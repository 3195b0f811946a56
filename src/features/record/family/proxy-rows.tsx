import type { ReactNode } from 'react';
import { PROXY_STATUSES, type ProxyStatus } from '@core/people/proxy';
import type { Proxy } from '@core/record/family/family';
import {
  confirmGuardian,
  inviteGuardian,
  removeCarer,
  removeGuardian,
} from '@core/record/family/use-cases';
import { formatDate, formatDayOf } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Badge, type Tone } from '@/components/ui/badge';
import { ConfirmButton } from '@/components/ui/confirm';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const TONES: Record<ProxyStatus, Tone> = {
  named: 'neutral',
  held: 'warning',
  invited: 'info',
  active: 'success',
  ended: 'neutral',
};

function historyOf({ status, since, grantedBy, practiceName, endsOn }: Proxy): string | null {
  if (status === 'held')
    return 'Someone who may view charts has to check the address and release it.';
  if (status !== 'active' && status !== 'invited') return null;
  const granted = `Granted by ${[grantedBy, practiceName].filter(Boolean).join(', ')}.`;
  const when = `${status === 'active' ? 'Accepted' : 'Sent'} ${formatDayOf(since)}.`;
  return [granted, when, endsOn && `Ends ${formatDate(endsOn)}.`].filter(Boolean).join(' ');
}

function GrantButton({ person: { id: proxyId, name, status } }: { person: Proxy }): ReactNode {
  const [{ patientId }, invite, toast] = [useRecord(), useAction(inviteGuardian), useToast()];
  const mayRelease = useRight('view-charts');
  const labels: Partial<Record<ProxyStatus, string | false>> = {
    named: 'Grant access',
    held: mayRelease && 'Release',
    invited: 'Send again',
  };
  async function grant(): Promise<void> {
    const isSent = (await invite.mutateAsync({ patientId, proxyId })).status === 'invited';
    toast(
      isSent
        ? { type: 'success', title: `${name} is invited` }
        : { type: 'info', title: 'It waits to be released' },
    );
  }
  return (
    labels[status] && (
      <ActionButton size="small" action={grant} aria-label={`${labels[status]}: ${name}`}>
        {labels[status]}
      </ActionButton>
    )
  );
}

/** The front desk may grant a chart that holds nothing clinical yet, but the guardian will see what is charted later. */
function ConfirmGrant({ person: { id: proxyId, name, grantedBy } }: { person: Proxy }): ReactNode {
  const [{ patientId }, confirm] = [useRecord(), useAction(confirmGuardian)];
  return (
    <div className="flex basis-full flex-wrap items-center gap-x-3 gap-y-1 text-warning">
      {grantedBy}, who may not view charts, granted this. Is it the right person and address?
      <ActionButton
        size="small"
        aria-label={`Confirm: ${name}`}
        action={() => confirm.mutateAsync({ patientId, proxyId })}
      >
        Confirm
      </ActionButton>
    </div>
  );
}

function RemoveButton({
  person: { id: proxyId, name, role, status },
}: {
  person: Proxy;
}): ReactNode {
  const { patientId, patient } = useRecord();
  const [ofGuardian, ofCarer] = [useAction(removeGuardian), useAction(removeCarer)];
  const label = status === 'active' ? 'End access' : 'Remove';
  return (
    <ConfirmButton
      size="small"
      variant="quiet"
      aria-label={`${label}: ${name}`}
      question={{
        title: status === 'active' ? `End the access of ${name}?` : `Remove ${name}?`,
        description:
          status === 'active'
            ? `They can no longer open ${patient.firstName}’s record from this moment, and are told by email. What they entered stays.`
            : 'Any invitation that they were sent stops working.',
        confirmLabel: label,
        destructive: true,
        onConfirm: () =>
          role === 'guardian'
            ? ofGuardian.mutateAsync({ patientId, proxyId })
            : ofCarer.mutateAsync({ proxyId }),
      }}
    >
      {label}
    </ConfirmButton>
  );
}

function Row({ person, isBrief }: { person: Proxy; isBrief?: boolean }): ReactNode {
  const { name, email, relation, role, status, isPaused } = person;
  const [{ isOwn, isReadOnly }, mayEdit] = [useRecord(), useRight('edit-patients')];
  const mayConfirm = useRight('view-charts');
  const mayChange = status !== 'ended' && (role === 'guardian' ? mayEdit : isOwn);
  const isHalted = isPaused && status === 'active';
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-6 dense:px-4 dense:py-2">
      <div className="min-w-0 grow basis-56 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium">{name}</span>
          <Badge tone={isHalted ? 'warning' : TONES[status]}>
            {isHalted ? 'Paused' : PROXY_STATUSES[status]}
          </Badge>
        </p>
        <p className="text-muted">
          {relation} · {email}
        </p>
        {!isBrief && (
          <p className="text-xs text-muted empty:hidden">
            {isHalted
              ? 'The record is closed, or part of it is withheld from the practice.'
              : historyOf(person)}
          </p>
        )}
      </div>
      {mayChange && (
        <div className="flex gap-2 empty:hidden">
          {role === 'guardian' && !isReadOnly && <GrantButton person={person} />}
          {!isBrief && <RemoveButton person={person} />}
        </div>
      )}
      {person.isUnconfirmed && mayConfirm && !isReadOnly && <ConfirmGrant person={person} />}
    </li>
  );
}

export function ProxyRows(props: { people: Proxy[]; empty: string; isBrief?: boolean }): ReactNode {
  const { people, empty, isBrief } = props;
  if (people.length === 0) return <p className="px-4 py-3 text-muted sm:px-6">{empty}</p>;
  return (
    <ul className="divide-y">
      {people.map((person) => (
        <Row key={person.id} person={person} isBrief={isBrief} />
      ))}
    </ul>
  );
}
