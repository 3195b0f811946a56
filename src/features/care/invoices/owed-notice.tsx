import type { ReactNode } from 'react';
import { getPatientBilling } from '@core/care/invoices/use-cases';
import { formatAmount } from '@core/money/currency';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

/** Takes no room on a patient's home unless something is owed. */
export function OwedNotice(): ReactNode {
  const { data } = useRead(getPatientBilling, { patientId: useRecord().patientId });
  const debts = (data?.accounts ?? [])
    .filter(({ owed }) => owed > 0)
    .map(
      ({ owed, currency, practiceName }) => `${formatAmount(owed, currency)} to ${practiceName}`,
    );
  if (debts.length === 0) return null;
  return (
    <Notice
      tone="info"
      title="A balance is owed"
      action={
        <ButtonLink to="/bills" size="small" variant="secondary">
          See bills
        </ButtonLink>
      }
    >
      {new Intl.ListFormat('en').format(debts)}
    </Notice>
  );
}
