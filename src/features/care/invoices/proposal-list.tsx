import type { ReactNode } from 'react';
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
import { ignoreSecondClick } from './second-click';

interface RowProps {
  proposal: Proposal;
  currency: Currency;
  /** For a list across patients. */
  namesPatient?: boolean;
}

function ProposalRow({ proposal, currency, namesPatient }: RowProps): ReactNode {
  const { visitId, patientId, patientName, occasion, line, total, coveredBy } = proposal;
  const [create, settle, onward] = [useAction(createInvoice), useAction(settleVisit), useOnward()];
  const [bills, date] = [`/patients/${patientId}/bills`, formatDate(proposal.date)];
  const which = `${patientName}, ${date}`;
  // One slip must not charge for a visit that the patient has paid for in advance.
  const isPrepaid = coveredBy !== null && occasion === 'visit';
  const editing = total > 0 ? 'Edit' : 'Enter the price';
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
        {total > 0 && !isPrepaid && (
          <ActionButton size="small" action={issue} onClickCapture={ignoreSecondClick}>
            Invoice {formatAmount(total, currency)}
            {forReader}
          </ActionButton>
        )}
        <ButtonLink to={`${bills}/new?visitId=${visitId}`} variant="quiet" size="small">
          {isPrepaid ? 'Invoice instead' : editing}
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
