import type { ReactNode } from 'react';
import type { Account, Invoice, VisitPackage } from '@core/care/invoices/shapes';
import { endPackage, settleVisit } from '@core/care/invoices/use-cases';
import { countOf, formatDate } from '@core/time/format';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { useRecord } from '@/hooks/record';
import { useAction } from '@/hooks/use-cases';

/** What taking back a whole invoice does to the packages that it sold. */
export function describeWithdrawal({ packages }: Account, { id }: Invoice): string | false {
  return (
    packages.some(({ invoiceId }) => invoiceId === id) &&
    'Its package ends, and the visits that it covered are to be invoiced.'
  );
}

function PackageRow({ id, name, visits, used, isEnded }: VisitPackage): ReactNode {
  const { patientId, isOwn } = useRecord();
  const [end, settle] = [useAction(endPackage), useAction(settleVisit)];
  const left = visits - used.length;
  return (
    <li className="space-y-1 px-4 py-3 sm:px-6">
      <div className="flex items-center justify-between gap-4">
        <p className="min-w-0 font-medium wrap-anywhere">
          {name}{' '}
          <Badge tone={isEnded || left === 0 ? 'neutral' : 'success'}>
            {isEnded ? 'Ended' : `${left} of ${visits} left`}
          </Badge>
        </p>
        {!isOwn && !isEnded && left > 0 && (
          <ConfirmButton
            variant="quiet"
            size="small"
            question={{
              title: `End ${name}?`,
              description: `The remaining ${countOf(left, 'visit')} can no longer be used. To give money back, add a credit note to its invoice.`,
              confirmLabel: 'End package',
              destructive: true,
              onConfirm: () => end.mutateAsync({ patientId, packageId: id }),
            }}
          >
            End<span className="sr-only"> {name}</span>
          </ConfirmButton>
        )}
      </div>
      {used.map(({ visitId, date }) => (
        <p key={visitId} className="flex items-center justify-between gap-4 text-muted">
          Used on {formatDate(date)}
          {!isOwn && !isEnded && (
            <ConfirmButton
              variant="quiet"
              size="small"
              question={{
                title: 'Give this visit back?',
                description: `The package gets one visit back, and that of ${formatDate(date)} is to be invoiced.`,
                confirmLabel: 'Give back',
                onConfirm: () =>
                  settle.mutateAsync({ patientId, appointmentId: visitId, body: { by: null } }),
              }}
            >
              Give back<span className="sr-only"> the visit of {formatDate(date)}</span>
            </ConfirmButton>
          )}
        </p>
      ))}
    </li>
  );
}

export function PackagesCard({ account }: { account: Account }): ReactNode {
  const { isOwn } = useRecord();
  if (account.packages.length === 0) return null;
  return (
    <Card flush title="Packages" detail={isOwn ? account.practiceName : undefined}>
      <ul className="divide-y">
        {account.packages.toReversed().map((each) => (
          <PackageRow key={each.id} {...each} />
        ))}
      </ul>
    </Card>
  );
}
