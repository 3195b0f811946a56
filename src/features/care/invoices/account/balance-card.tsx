import { useState, type ReactNode } from 'react';
import type { Account } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { useRecord } from '@/hooks/record';
import { describeBalance } from '../describe-balance';
import { PayButton } from '../online/paying';
import { StatementButton } from '../papers/paper-buttons';
import { PaymentDialog, WriteOffDialog } from './entry-dialogs';

export function BalanceCard({ account }: { account: Account }): ReactNode {
  const { isOwn } = useRecord();
  const [open, setOpen] = useState<'payment' | 'write-off' | null>(null);
  const { credit, owed, owedOnAccount, currency } = account;
  const opened = { account, onClose: () => setOpen(null) };
  return (
    <Card title={isOwn ? account.practiceName : 'Balance'}>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div>
          <p className="text-2xl font-medium tabular-nums">{describeBalance(account)}</p>
          {credit > 0 && credit !== -owed && (
            <p className="text-muted">
              That counts {formatAmount(credit, currency)} of credit, not yet used on an invoice.
            </p>
          )}
          {owedOnAccount > 0 && (
            <p className="text-muted">{formatAmount(owedOnAccount, currency)} is on no invoice.</p>
          )}
        </div>
        <div className="flex flex-wrap items-center gap-2">
          {isOwn ? (
            <PayButton account={account} among={account.invoices.toReversed()} />
          ) : (
            <Button variant="secondary" size="small" onClick={() => setOpen('payment')}>
              Payment on account
            </Button>
          )}
          {account.entries.length > 0 && <StatementButton account={account} />}
          {!isOwn && owedOnAccount > 0 && (
            <Button variant="quiet" size="small" onClick={() => setOpen('write-off')}>
              Write off
            </Button>
          )}
        </div>
      </div>
      {open === 'payment' && <PaymentDialog {...opened} />}
      {open === 'write-off' && <WriteOffDialog {...opened} />}
    </Card>
  );
}
