import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { OCCASIONS } from '@core/care/invoices/invoice';
import type { Proposal } from '@core/care/invoices/shapes';
import { createInvoice, settleVisit } from '@core/care/invoices/use-cases';
import { formatAmount, type Currency } from '@core/money/currency';
import { formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { useOnward } from '@/hooks/onward';
import { useAction } from '@/hooks/use-cases';

interface RowProps {
  proposal: Proposal;
  currency: Currency;
  /** For a list across patients. */
  namesPatient?: boolean;
}

/** By the second click of two, the next visit's button may have moved under the pointer. */
function ignoreSecondClick(click: MouseEvent): void {
  if (click.detail > 1) click.stopPropagation();
}

function ProposalRow({ proposal, currency, namesPatient }: RowProps): ReactNode {
  const { visitId, patientId, patientName, occasion, line, total, coveredBy } = proposal;
  const [create, settle, onward] = [useAction(createInvoice), useAction(settleVisit), useOnward()];
  const [bills, date] = [`/patients/${patientId}/bills`, formatDate(proposal.date)];
  const which = `${patientName}, ${date}`;
  const forReader = <span className="sr-only"> for {which}</span>;
  const settleBy = (by: 'package' | 'waiver') => () =>
    settle.mutateAsync({ patientId, appointmentId: visitId, body: { by } });

  async function issue(): Promise<void> {
    const { id } = await create.mutateAsync({ patientId, body: { visitId, lines: [line] } });
    await onward(`${bills}/${id}`);
  }

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-6">
      <div className="min-w-0 grow basis-56">
        <p className="font-medium wrap-anywhere">
          {namesPatient && (
            <>
              <Link to={bills} className="link">
                {patientName}
              </Link>
              {' · '}
            </>
          )}
          {line.description}{' '}
          {occasion !== 'visit' && line.description !== OCCASIONS[occasion] && (
            <Badge tone="warning">{OCCASIONS[occasion]}</Badge>
          )}
        </p>
        <p className="text-muted">
          {date} · {proposal.providerName}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        {coveredBy && (
          <ConfirmButton
            size="small"
            question={{
              title: 'Use the package?',
              description: `${which}. This takes one visit from “${coveredBy}”.`,
              confirmLabel: 'Use one visit',
              onConfirm: settleBy('package'),
            }}
          >
            Use package{forReader}
          </ConfirmButton>
        )}
        {total > 0 && (
          <ActionButton size="small" action={issue} onClickCapture={ignoreSecondClick}>
            Invoice {formatAmount(total, currency)}
            {forReader}
          </ActionButton>
        )}
        <ButtonLink to={`${bills}/new?visitId=${visitId}`} variant="quiet" size="small">
          {total > 0 ? 'Edit' : 'Enter the price'}
          {forReader}
        </ButtonLink>
        <ConfirmButton
          variant="quiet"
          size="small"
          question={{
            title: 'Waive the charge?',
            description: `${which}. Nothing is invoiced for it.`,
            confirmLabel: 'Waive',
            onConfirm: settleBy('waiver'),
          }}
        >
          Waive{forReader}
        </ConfirmButton>
      </div>
    </li>
  );
}

export function ProposalList({
  proposals,
  ...shared
}: Omit<RowProps, 'proposal'> & { proposals: Proposal[] }): ReactNode {
  return (
    <ul className="divide-y">
      {proposals.map((proposal) => (
        <ProposalRow key={proposal.visitId} proposal={proposal} {...shared} />
      ))}
    </ul>
  );
}
