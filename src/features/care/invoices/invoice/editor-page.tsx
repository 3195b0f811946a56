import { useRef, useState, type ReactNode } from 'react';
import type { PatientBilling } from '@core/care/invoices/contract';
import type { FeeList } from '@core/care/invoices/fee-contract';
import {
  BLANK_LINE,
  invoiceForm,
  readLine,
  typeLine,
  type InvoiceForm,
} from '@core/care/invoices/forms';
import { nameInvoice, OCCASIONS } from '@core/care/invoices/invoice';
import type { Invoice, Proposal } from '@core/care/invoices/shapes';
import {
  createInvoice,
  deleteInvoice,
  listFees,
  updateInvoice,
} from '@core/care/invoices/use-cases';
import { namesOf } from '@core/rules/choice';
import { formatDate } from '@core/time/format';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { SelectField } from '@/components/form/select-field';
import { DateField, TextAreaField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { useAddressFilters } from '@/hooks/address-filters';
import { useLeave, useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';
import { LinesField } from './lines-field';

interface Start {
  draft?: Invoice;
  proposal?: Proposal;
  /** A void invoice that this one replaces. */
  original?: Invoice;
}

function startingValues({ draft, proposal, original }: Start, currency: string): InvoiceForm {
  const source = draft ?? original;
  const lines = (source?.lines ?? (proposal && [proposal.line]))?.map((line) =>
    typeLine(line, currency),
  );
  const { note = null, providerId = null, serviceDate = null } = source ?? {};
  // A visit without a price must not be issued for nothing by a slip.
  if (!source && lines?.[0] && proposal?.total === 0) lines[0].price = '';
  return { lines: lines ?? [BLANK_LINE], note, providerId, serviceDate };
}

function DeleteButton({ draft }: { draft: Invoice }): ReactNode {
  const [{ patientId, pathTo }, remove, leave] = [
    useRecord(),
    useUseCase(deleteInvoice),
    useLeave(),
  ];
  return (
    <ConfirmButton
      variant="quiet"
      className="ml-auto"
      question={{
        title: 'Delete this draft?',
        description: 'It has no number yet, and the patient has not seen it.',
        confirmLabel: 'Delete draft',
        destructive: true,
        onConfirm: () =>
          remove({ patientId, invoiceId: draft.id }).then(() => leave(pathTo('/bills'))),
      }}
    >
      Delete draft
    </ConfirmButton>
  );
}

function Editor({ fees, ...start }: Start & { fees: FeeList }): ReactNode {
  const [{ patientId, pathTo }, onward, toast] = [useRecord(), useOnward(), useToast()];
  const [create, update] = [useAction(createInvoice), useAction(updateInvoice)];
  const [{ draft }, { currency }] = [start, fees];
  const visitId = (draft ?? start.proposal)?.visitId;
  const form = useKeptForm(invoiceForm(currency), startingValues(start, currency), {
    name: start.original?.id ?? visitId ?? undefined,
    version: draft?.version,
  });
  const { control } = form;
  const isIssuing = useRef(false);
  const isBusy = create.isPending || update.isPending;

  async function save({ lines: typed, ...values }: InvoiceForm): Promise<void> {
    const lines = typed.flatMap((line) => readLine(line, currency) ?? []);
    const body = { ...values, lines, visitId, draft: !isIssuing.current };
    const saved = await (draft
      ? update.mutateAsync({
          patientId,
          invoiceId: draft.id,
          body: { ...body, version: form.version },
        })
      : create.mutateAsync({ patientId, body }));
    toast({ type: 'success', title: body.draft ? 'Draft saved' : `${nameInvoice(saved)} issued` });
    await onward(pathTo(body.draft ? '/bills' : `/bills/${saved.id}`), { replace: true });
  }

  const { providerId, providerName } = draft ?? start.original ?? {};
  const former = providerId ? { [providerId]: providerName ?? '' } : {};
  return (
    <Form form={form} onSubmit={save} className="gap-5 card p-4 sm:p-6">
      <LinesField control={control} fees={fees} />
      {!visitId && (
        <FieldRow>
          <SelectField
            control={control}
            name="providerId"
            label="Provider (optional)"
            blank="None"
            options={{ ...former, ...namesOf(fees.providers) }}
          />
          <DateField control={control} name="serviceDate" label="Date of service (optional)" />
        </FieldRow>
      )}
      <TextAreaField control={control} name="note" label="Note to the patient (optional)" />
      <div className="flex flex-wrap gap-2">
        {/* First, so that Enter in a field does not issue what can never be changed. */}
        <Button
          type="submit"
          variant="secondary"
          busy={isBusy}
          onClick={() => (isIssuing.current = false)}
        >
          Save as draft
        </Button>
        <Button type="submit" busy={isBusy} onClick={() => (isIssuing.current = true)}>
          Issue invoice
        </Button>
        {draft && <DeleteButton draft={draft} />}
      </div>
    </Form>
  );
}

export function EditorPage({ notice, ...start }: Start & { notice?: ReactNode }): ReactNode {
  const { pathTo } = useRecord();
  const { draft, proposal } = start;
  const { occasion, providerName } = draft ?? proposal ?? {};
  const date = draft?.serviceDate ?? proposal?.date;
  return (
    <Page
      narrow
      title={draft ? 'Draft invoice' : 'New invoice'}
      description={
        occasion && date && `${OCCASIONS[occasion]} on ${formatDate(date)} · ${providerName}`
      }
      back={{ to: pathTo('/bills'), label: 'Billing' }}
    >
      {notice}
      <Loaded query={useRead(listFees, {})}>{(fees) => <Editor {...start} fees={fees} />}</Loaded>
    </Page>
  );
}

interface NewInvoiceProps {
  visitId?: string | null;
  original?: Invoice;
  proposals: Proposal[];
}

function NewInvoice({ visitId, original, proposals }: NewInvoiceProps): ReactNode {
  // As it was on opening. Saving takes it off the list, and so may a colleague.
  const [proposal] = useState(() => proposals.find((each) => each.visitId === visitId));
  const notice = visitId && !proposal && (
    <Notice tone="warning" title="That visit is not waiting for an invoice">
      It may have been invoiced or settled already. This invoice will not be for it.
    </Notice>
  );
  return <EditorPage proposal={proposal} original={original} notice={notice} />;
}

export function NewInvoicePage({ billing }: { billing: PatientBilling }): ReactNode {
  const { text } = useAddressFilters();
  const original = billing.accounts[0]?.invoices.find(({ id }) => id === text('replaces'));
  const visitId = original?.visitId ?? text('visitId');
  return (
    <NewInvoice
      key={original?.id ?? visitId}
      visitId={visitId}
      original={original}
      proposals={billing.proposals}
    />
  );
}
