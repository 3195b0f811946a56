import type { ReactNode } from 'react';
import { PARTS_OF_DAY } from '@core/care/booking/waiting';
import type { Wait } from '@core/care/booking/waiting-contract';
import { formatStart, formatStartIn, formatZone } from '@core/care/calendar/format';
import { formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { ConfirmButton } from '@/components/ui/confirm';
import { Notice } from '@/components/ui/notice';

interface WaitRowProps {
  wait: Wait;
  /** The patient for staff, and the practice for a patient. */
  title: ReactNode;
  /** Left out for someone who may only look. */
  actions?: { answer: (accept: boolean) => Promise<unknown>; remove: () => Promise<unknown> };
}

export function WaitRow({ wait, title, actions }: WaitRowProps): ReactNode {
  const { replaces, offer } = wait;
  const answers = actions && (
    <>
      <ActionButton
        size="small"
        variant="primary"
        done="Visit booked"
        action={() => actions.answer(true)}
      >
        Book this time
      </ActionButton>
      <ActionButton size="small" done="The time was passed on" action={() => actions.answer(false)}>
        Pass
      </ActionButton>
    </>
  );
  return (
    <li className="space-y-3 p-4 sm:px-6">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <p className="font-medium">{title}</p>
          <p>
            {replaces
              ? `Earlier than ${formatStart(replaces.date, replaces.startTime)}`
              : `Until ${formatDate(wait.lastDate)}`}{' '}
            · {PARTS_OF_DAY[wait.partOfDay]}
          </p>
          <p className="text-muted">
            {[wait.visitTypeName, wait.providerName ?? 'Any provider', wait.branchName]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {actions && (
          <ConfirmButton
            size="small"
            variant="quiet"
            question={{
              title: 'Remove this from the waiting list?',
              description: `No more times are offered for it. ${replaces ? 'The booked visit stays.' : ''}`,
              confirmLabel: 'Remove',
              cancelLabel: 'Keep it',
              onConfirm: actions.remove,
            }}
          >
            Remove
          </ConfirmButton>
        )}
      </div>
      {offer && (
        <Notice
          tone="success"
          title={`On offer: ${formatStart(offer.date, offer.startTime)}`}
          action={answers}
        >
          With {offer.providerName} at {offer.branchName}. It is held until{' '}
          {formatStartIn(offer.timeZone, offer.expiresAt)} {formatZone(offer.timeZone)}.
        </Notice>
      )}
    </li>
  );
}
