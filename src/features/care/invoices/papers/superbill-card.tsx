import type { ReactNode } from 'react';
import { getSuperbillPdf, listSuperbills } from '@core/care/bills/use-cases';
import type { Invoice } from '@core/care/invoices/shapes';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { download } from '@/hooks/download';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { VisitCoding } from './coding';

const LIST = new Intl.ListFormat('en-US');

function Superbill({ invoice: { id: invoiceId, serviceDate } }: { invoice: Invoice }): ReactNode {
  const [{ patientId, isOwn }, read] = [useRecord(), useUseCase(getSuperbillPdf)];
  return (
    <Loaded query={useRead(listSuperbills, { patientId })}>
      {({ data }) => {
        const lacks = data.find((each) => each.invoiceId === invoiceId)?.lacks;
        if (!lacks)
          return (
            isOwn && <p>There is none for this visit yet. Ask the practice if you need one.</p>
          );
        return (
          <>
            {lacks.length > 0 && (
              <Notice tone="warning">
                It lacks {LIST.format(lacks)}, which an insurer may ask for.
              </Notice>
            )}
            <ActionButton
              action={async () =>
                download(await read({ patientId, invoiceId }), `Superbill ${serviceDate}.pdf`)
              }
            >
              Download superbill
            </ActionButton>
          </>
        );
      }}
    </Loaded>
  );
}

export function SuperbillCard({ invoice }: { invoice: Invoice }): ReactNode {
  const [{ isOwn }, seesCharts] = [useRecord(), useRight('view-charts')];
  const { visitId, occasion, status } = invoice;
  if (
    !visitId ||
    occasion !== 'visit' ||
    !['open', 'paid'].includes(status) ||
    !(isOwn || seesCharts)
  )
    return null;
  return (
    <Card
      title="Superbill"
      description="A receipt with diagnoses and codes, with which to claim from an insurer."
    >
      {!isOwn && <VisitCoding visitId={visitId} />}
      <Superbill invoice={invoice} />
    </Card>
  );
}
