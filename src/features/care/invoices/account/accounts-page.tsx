import { Plus, Receipt } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { PatientBilling } from '@core/care/invoices/contract';
import { nameInvoice } from '@core/care/invoices/invoice';
import { RECENT_DAYS } from '@core/care/invoices/report-contract';
import type { Account, Invoice } from '@core/care/invoices/shapes';
import { settleVisit } from '@core/care/invoices/use-cases';
import type { Currency } from '@core/money/currency';
import { addDays } from '@core/time/calendar-date';
import { countOf, formatDate } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { PagedTable } from '@/components/ui/paged-table';
import { RowLink } from '@/components/ui/row-link';
import type { Column } from '@/components/ui/table';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRecord } from '@/hooks/record';
import { useToday } from '@/hooks/today';
import { useAction } from '@/hooks/use-cases';
import { amountColumn, StatusBadge } from '../amounts';
import { PaymentOutcome } from '../online/paying';
import { ProposalList } from '../proposal-list';
import { BalanceCard } from './balance-card';
import { LedgerCard } from './ledger-card';
import { PackagesCard } from './packages-card';

function UnbilledCard({
  billing: { proposals, waived },
  currency,
}: {
  billing: PatientBilling;
  currency: Currency;
}): ReactNode {
  const [{ patientId }, settle] = [useRecord(), useAction(settleVisit)];
  const [showsOlder, setShowsOlder] = useState(false);
  const since = addDays(useToday(), -RECENT_DAYS);
  if (proposals.length + waived.length === 0) return null;
  // Visits from before the practice billed here would otherwise bury the invoices.
  const shown = proposals.filter(({ date }) => showsOlder || date >= since);
  const hidden = proposals.length - shown.length;
  return (
    <Card flush title={proposals.length > 0 ? 'To invoice' : 'Waived visits'}>
      <div className="divide-y">
        {shown.length > 0 && <ProposalList proposals={shown} currency={currency} />}
        {hidden > 0 && (
          <p className="px-1 py-2 sm:px-3">
            <Button variant="quiet" size="small" onClick={() => setShowsOlder(true)}>
              Show {countOf(hidden, 'older visit')}
            </Button>
          </p>
        )}
        {waived.map(({ visitId, date }) => (
          <p
            key={visitId}
            className="flex items-center justify-between gap-4 px-4 py-2 text-muted sm:px-6"
          >
            The charge for {formatDate(date)} was waived.
            <ActionButton
              variant="quiet"
              size="small"
              action={() =>
                settle.mutateAsync({ patientId, appointmentId: visitId, body: { by: null } })
              }
            >
              Undo<span className="sr-only"> the waiver for {formatDate(date)}</span>
            </ActionButton>
          </p>
        ))}
      </div>
    </Card>
  );
}

function InvoicesCard({ account }: { account: Account }): ReactNode {
  const { isOwn, pathTo } = useRecord();
  const { currency, invoices } = account;
  const cell = (invoice: Invoice): ReactNode => (
    <>
      <RowLink to={pathTo(`/bills/${invoice.id}`)}>{nameInvoice(invoice)}</RowLink>{' '}
      {account.processingInvoiceIds.includes(invoice.id) && invoice.due > 0 ? (
        <Badge tone="info">Payment on its way</Badge>
      ) : (
        <StatusBadge status={invoice.status} />
      )}
      <p className="line-clamp-2 wrap-anywhere text-muted">
        {invoice.issuedOn && `${formatDate(invoice.issuedOn)} · `}
        {invoice.lines.map(({ description }) => description).join(', ')}
      </p>
    </>
  );
  const columns: Column<Invoice>[] = [
    { header: 'Invoice', cell },
    amountColumn('Total', currency, ({ total }) => total),
    amountColumn('Due', currency, ({ due }) => due || null),
  ];
  const isWaiting = ({ status }: Invoice): number => Number(['draft', 'open'].includes(status));
  const rows = invoices.toSorted((a, b) => isWaiting(b) - isWaiting(a));
  return (
    <Card flush title="Invoices" detail={isOwn ? account.practiceName : undefined}>
      {rows.length === 0 ? (
        <EmptyState icon={Receipt} title="No invoices">
          {!isOwn && 'A completed visit proposes its invoice here.'}
        </EmptyState>
      ) : (
        <PagedTable label="Invoices" columns={columns} rows={rows} pageSize={10} />
      )}
    </Card>
  );
}

export function AccountsPage({ billing }: { billing: PatientBilling }): ReactNode {
  const { isOwn, pathTo } = useRecord();
  const paid = useAddressFilters().text('paid');
  const add = !isOwn && (
    <ButtonLink to={pathTo('/bills/new')}>
      <Plus size={16} aria-hidden /> New invoice
    </ButtonLink>
  );
  return (
    <Page narrow title="Billing" actions={add}>
      {isOwn && paid && <PaymentOutcome invoiceId={paid} />}
      {billing.accounts.length === 0 && (
        <div className="card">
          <EmptyState icon={Receipt} title="Nothing has been billed">
            Invoices from your practice, and what you have paid, appear here.
          </EmptyState>
        </div>
      )}
      {billing.accounts.map((account) => (
        <Fragment key={account.practiceId}>
          <BalanceCard account={account} />
          <UnbilledCard billing={billing} currency={account.currency} />
          <InvoicesCard account={account} />
          <PackagesCard account={account} />
          <LedgerCard account={account} />
        </Fragment>
      ))}
    </Page>
  );
}
