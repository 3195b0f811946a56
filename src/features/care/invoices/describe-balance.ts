import type { Account } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';

export function describeBalance(account: Account | undefined): string {
  if (!account?.owed) return 'Nothing is owed';
  const { owed, currency } = account;
  return `${formatAmount(Math.abs(owed), currency)} ${owed > 0 ? 'owed' : 'in credit'}`;
}
