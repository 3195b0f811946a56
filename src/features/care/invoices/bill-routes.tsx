import type { ReactNode } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';
import type { PatientBilling } from '@core/care/invoices/contract';
import { getPatientBilling } from '@core/care/invoices/use-cases';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Settled } from '@/components/ui/settled';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { AccountsPage } from './account/accounts-page';
import { EditorPage, NewInvoicePage } from './invoice/editor-page';
import { InvoicePage } from './invoice/invoice-page';

function OneInvoice({ billing }: { billing: PatientBilling }): ReactNode {
  const { invoiceId } = useParams();
  for (const account of billing.accounts) {
    const invoice = account.invoices.find(({ id }) => id === invoiceId);
    if (invoice?.status === 'draft') return <EditorPage key={invoice.id} draft={invoice} />;
    if (invoice) return <InvoicePage key={invoice.id} account={account} invoice={invoice} />;
  }
  return <NotFound />;
}

export function BillRoutes(): ReactNode {
  const { patientId, isOwn } = useRecord();
  return (
    <Loaded query={useRead(getPatientBilling, { patientId })}>
      {(billing) => (
        <Settled>
          <Routes>
            <Route index element={<AccountsPage billing={billing} />} />
            {!isOwn && <Route path="new" element={<NewInvoicePage billing={billing} />} />}
            <Route path=":invoiceId" element={<OneInvoice billing={billing} />} />
            <Route path="*" element={<NotFound />} />
          </Routes>
        </Settled>
      )}
    </Loaded>
  );
}
