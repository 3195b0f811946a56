import { useState, type ReactNode } from 'react';
import { nameInvoice, sumOf } from '@core/care/invoices/invoice';
import { ENTRY_KINDS, METHODS, movesCredit, refundableOf } from '@core/care/invoices/ledger';
import type { Account, Invoice, LedgerEntry } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';
import { formatDate } from '@core/time/format';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PagedTable } from '@/components/ui/paged-table';
import type { Column } from '@/components/ui/table';
import { useRecord } from '@/hooks/record';
import { amountColumn } from '../amounts';
import { ReceiptButton } from '../papers/paper-buttons';
import { RefundDialog } from './entry-dialogs';

function describeEntry({ kind, method, applied }: LedgerEntry, { currency }: Account): string {
  if (kind === 'credit-use') return `${formatAmount(-applied, currency)} of credit used`;
  if (kind === 'reopening') return `${formatAmount(applied, currency)} due again`;
  return method ? `${ENTRY_KINDS[kind]}, ${METHODS[method].toLowerCase()}` : ENTRY_KINDS[kind];
}

/** The account's entries, or those of one invoice, the latest first. */
export function LedgerCard({ account, of }: { account: Account; of?: Invoice }): ReactNode {
  const { isOwn } = useRecord();
  const [refunded, setRefunded] = useState<LedgerEntry | null>(null);
  const { entries, invoices, currency } = account;
  const shown = of ? entries.filter(({ invoiceId }) => invoiceId === of.id) : entries;
  if (shown.length === 0) return null;

  function cell(entry: LedgerEntry): ReactNode {
    const invoice = of ? undefined : invoices.find(({ id }) => id === entry.invoiceId);
    const facts = [
      formatDate(entry.date),
      invoice && nameInvoice(invoice),
      !isOwn && entry.authorName,
    ];
    return (
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <div className="min-w-0 wrap-anywhere">
          <p className="font-medium">{describeEntry(entry, account)}</p>
          <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
          {entry.note && <p>{entry.note}</p>}
        </div>
        <div className="flex max-sm:-ml-3">
          {entry.method && <ReceiptButton account={account} entry={entry} />}
          {!isOwn && entry.kind === 'payment' && refundableOf(entry, entries) > 0 && (
            <Button variant="quiet" size="small" onClick={() => setRefunded(entry)}>
              Refund<span className="sr-only"> {formatAmount(-entry.amount, currency)}</span>
            </Button>
          )}
        </div>
      </div>
    );
  }
  const balanceAfter = (entry: LedgerEntry): number =>
    sumOf(entries.slice(0, entries.indexOf(entry) + 1), 'amount');
  const columns: Column<LedgerEntry>[] = [
    { header: 'Entry', cell },
    amountColumn('Amount', currency, (entry) => (movesCredit(entry) ? null : entry.amount)),
    ...(of ? [] : [amountColumn('Balance', currency, balanceAfter)]),
  ];
  return (
    <Card flush title="History" detail={isOwn ? account.practiceName : undefined}>
      <PagedTable label="History" columns={columns} rows={shown.toReversed()} pageSize={10} />
      {refunded && (
        <RefundDialog account={account} payment={refunded} onClose={() => setRefunded(null)} />
      )}
    </Card>
  );
}
