import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { FormSummary } from '@core/care/forms/contract';
import { sending } from '@core/care/forms/request-contract';
import { listForms, requestForms } from '@core/care/forms/use-cases';
import { ChoicesField } from '@/components/form/choice-fields';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { DateField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { Dialog } from '@/components/ui/dialog';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useToast, type Toast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

const REPEATS = {
  7: 'Every week',
  14: 'Every 2 weeks',
  28: 'Every 4 weeks',
  91: 'Every 13 weeks',
  364: 'Every 52 weeks',
};

const typed = z.extend(sending, { everyDays: z.nullable(z.string()) });

function describeSent(asked: number, sent: number, isEmailed: boolean): Toast {
  const skipped = sent < asked ? 'A consent that is already signed was not sent again.' : undefined;
  if (sent === 0)
    return { type: 'info', title: 'Nothing to send', description: skipped, durationMs: 8000 };
  if (isEmailed) return { type: 'success', title: 'Forms requested', description: skipped };
  const description =
    'This chart has no email address. Use “Show a QR code” when the patient comes in.';
  return { type: 'warning', title: 'Requested, but not emailed', description, durationMs: 10_000 };
}

function SendForm({ forms, onClose }: { forms: FormSummary[]; onClose: () => void }): ReactNode {
  const [{ patientId }, request, toast] = [useRecord(), useAction(requestForms), useToast()];
  const form = useZodForm(typed, { formIds: [], sendOn: null, everyDays: null, until: null });
  const { control } = form;
  return (
    <Form
      form={form}
      failureTitle="This was not sent"
      onSubmit={async ({ everyDays, until, ...rest }) => {
        const body = everyDays ? { ...rest, everyDays: Number(everyDays), until } : rest;
        const { formIds, isEmailed } = await request.mutateAsync({ patientId, body });
        toast(describeSent(rest.formIds.length, formIds.length, isEmailed));
        onClose();
      }}
    >
      <ChoicesField
        control={control}
        name="formIds"
        label="Forms"
        options={Object.fromEntries(forms.map(({ id, title }) => [id, title]))}
      />
      <FieldRow>
        <DateField control={control} name="sendOn" label="Send on, if not now" />
        <SelectField
          control={control}
          name="everyDays"
          label="Repeat"
          blank="Only once"
          options={REPEATS}
        />
        {form.watch('everyDays') && (
          <DateField control={control} name="until" label="Until, if it ends" />
        )}
      </FieldRow>
      <FormActions submit="Send" cancel={onClose} />
    </Form>
  );
}

function WithForms({ children }: { children: (forms: FormSummary[]) => ReactNode }): ReactNode {
  return (
    <Loaded query={useRead(listForms, {})}>
      {({ data }) =>
        data.length > 0 ? (
          children(data)
        ) : (
          <p>
            Your practice has not published a form yet. A clinician can add one in Settings, under
            Forms.
          </p>
        )
      }
    </Loaded>
  );
}

export function SendDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog
      wide
      title="Send forms"
      description="The patient gets an email, and up to two reminders."
      onClose={onClose}
    >
      <WithForms>{(forms) => <SendForm forms={forms} onClose={onClose} />}</WithForms>
    </Dialog>
  );
}

export function ChooseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { pathTo } = useRecord();
  return (
    <Dialog title="Fill in a form" description="It is recorded under your name." onClose={onClose}>
      <WithForms>
        {(forms) => (
          <div className="-mx-4 sm:-mx-6">
            <LinkList>
              {forms.map(({ id, title }) => (
                <LinkRow key={id} to={pathTo(`/forms/fill/${id}`)}>
                  {title}
                </LinkRow>
              ))}
            </LinkList>
          </div>
        )}
      </WithForms>
    </Dialog>
  );
}
