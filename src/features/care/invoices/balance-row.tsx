import type { ReactNode } from 'react';
import { getPatientBilling } from '@core/care/invoices/use-cases';
import { DeskRow } from '@/components/clinical/desk-row';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { describeBalance } from './describe-balance';

export function BalanceRow(): ReactNode {
  const billing = useRead(getPatientBilling, { patientId: useRecord().patientId });
  return (
    <DeskRow label="Balance" to="/bills" query={billing}>
      {({ accounts: [account] }) => describeBalance(account)}
    </DeskRow>
  );
}
