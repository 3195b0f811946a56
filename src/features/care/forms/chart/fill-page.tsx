import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Answers } from '@core/care/forms/lay-out';
import type { FormToFill } from '@core/care/forms/response-contract';
import {
  getFormToFill,
  saveAnswerDraft,
  submitForm,
  uploadFormFile,
} from '@core/care/forms/use-cases';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { useDraftKeeper } from '@/hooks/draft-keeper';
import { useLeave } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useRead, useUseCase } from '@/hooks/use-cases';
import { FormFiller } from '../fill/form-filler';

function Filled({ form }: { form: FormToFill }): ReactNode {
  const [{ patientId, patient, isOwn, pathTo }, leave, toast] = [
    useRecord(),
    useLeave(),
    useToast(),
  ];
  const [save, upload, submit] = [
    useUseCase(saveAnswerDraft),
    useUseCase(uploadFormFile),
    useUseCase(submitForm),
  ];
  const ofForm = { patientId, formId: form.formId };
  const draft = useDraftKeeper<Answers>({
    name: `form ${form.formId} of ${patientId}`,
    onServer: form.draft,
    send: (answers) => save({ ...ofForm, body: { answers: answers ?? {} } }),
  });
  return (
    <Page
      narrow
      title={form.definition.title}
      description={
        isOwn
          ? `For ${patient.firstName}, at ${form.practiceName}`
          : `You are filling this in for ${patient.firstName}.`
      }
      back={{ to: pathTo('/forms'), label: 'Forms' }}
    >
      <div className="card p-4 sm:p-6">
        <FormFiller
          form={form}
          givenName={patient.firstName}
          draft={draft}
          mayLeaveUnfinished={!isOwn}
          upload={(body) => upload({ ...ofForm, body })}
          send={async (body) => {
            const { id, urgentHelp } = await submit({ patientId, body });
            toast({ type: 'success', title: isOwn ? 'Form sent' : 'Form saved' });
            // A patient goes on to the next form, unless there is help to be shown.
            await leave(pathTo(isOwn && !urgentHelp ? '/forms' : `/forms/responses/${id}`));
          }}
        >
          <ButtonLink to={pathTo('/forms')} variant="quiet">
            Finish later
          </ButtonLink>
        </FormFiller>
      </div>
    </Page>
  );
}

export function FillPage(): ReactNode {
  const [{ patientId }, { formId = '' }] = [useRecord(), useParams()];
  const query = useRead(getFormToFill, { patientId, formId }, { cache: 'never', steady: true });
  return <Loaded query={query}>{(form) => <Filled key={formId} form={form} />}</Loaded>;
}
