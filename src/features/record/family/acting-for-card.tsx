import type { ReactNode } from 'react';
import { actingFor, type ActingFor } from '@core/account/sessions/session';
import { giveUpAccess } from '@core/record/family/use-cases';
import { formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { useRefreshSession, useSession } from '@/hooks/session';
import { useSwitchContext } from '@/hooks/switch-context';
import { useUseCase } from '@/hooks/use-cases';

function Person({ id, proxy }: { id: string; proxy: ActingFor }): ReactNode {
  const { patientName, birthDate, role, practiceName, endsOn } = proxy;
  const [giveUp, refreshSession, switchTo] = [
    useUseCase(giveUpAccess),
    useRefreshSession(),
    useSwitchContext(),
  ];
  const isOpen = useSession().context.id === id;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-6">
      <div className="min-w-0 grow basis-56 wrap-anywhere">
        <p className="font-medium">{patientName}</p>
        <p className="text-muted">
          Born {formatDate(birthDate)}. You are their {role}
          {endsOn && ` at ${practiceName} until ${formatDate(endsOn)}`}.
        </p>
      </div>
      <div className="flex gap-2">
        {!isOpen && (
          <ActionButton
            size="small"
            aria-label={`Open: ${patientName}`}
            action={() => switchTo(id)}
          >
            Open
          </ActionButton>
        )}
        <ConfirmButton
          size="small"
          variant="quiet"
          aria-label={`Give up access: ${patientName}`}
          question={{
            title: `Give up your access to ${patientName}’s record?`,
            description: `You need a new invitation to get it back.${isOpen ? ' It is open now, so you will be logged out.' : ''}`,
            confirmLabel: 'Give up access',
            destructive: true,
            onConfirm: () => giveUp({ proxyId: id }).then(refreshSession),
          }}
        >
          Give up access
        </ConfirmButton>
      </div>
    </li>
  );
}

export function ActingForCard(): ReactNode {
  const { context, otherContexts } = useSession();
  const people = [context, ...otherContexts].flatMap((each) => {
    const proxy = actingFor(each);
    return proxy ? <Person key={each.id} id={each.id} proxy={proxy} /> : [];
  });
  return (
    people.length > 0 && (
      <Card
        flush
        title="People you act for"
        description="You can read and add to their record, book visits and write to the practice. You cannot change who sees it, or delete it. Some notes and conversations may be for the patient alone."
      >
        <ul className="divide-y">{people}</ul>
      </Card>
    )
  );
}
