import { use, useState, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import * as z from 'zod/mini';
import { codingFields, PLACES_OF_SERVICE, type Coding } from '@core/care/bills/contract';
import { getVisitCoding, saveVisitCoding } from '@core/care/bills/use-cases';
import { describeDiagnosis, withTypedDiagnosis } from '@core/care/orders/order';
import { diagnosesForm, DiagnosesField } from '@/components/care/diagnoses-field';
import { SignedNoteContext } from '@/components/care/visit-context';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useAction, useRead } from '@/hooks/use-cases';

const codingForm = z.extend(diagnosesForm, { placeOfService: codingFields.shape.placeOfService });

interface CodingProps {
  visitId: string;
  coding: Coding;
}

function CodingDialog({
  visitId,
  coding: { version, ...saved },
  onClose,
}: CodingProps & { onClose: () => void }): ReactNode {
  const [{ patientId }, save] = [useRecord(), useAction(saveVisitCoding)];
  const form = useKeptForm(codingForm, { ...saved, diagnosis: '' }, { name: 'coding', version });
  async function submit({
    diagnosis,
    diagnoses,
    placeOfService,
  }: z.output<typeof codingForm>): Promise<void> {
    const body = {
      diagnoses: withTypedDiagnosis(diagnoses, diagnosis),
      placeOfService,
      version: form.version,
    };
    await save.mutateAsync({ patientId, appointmentId: visitId, body });
    onClose();
  }
  return (
    <Dialog
      wide
      title="What the visit was for"
      description="The patient and their insurer see these on the superbill. Choose the main diagnosis first."
      onClose={onClose}
    >
      <Form form={form} onSubmit={submit}>
        <FormProvider {...form}>
          <DiagnosesField />
        </FormProvider>
        <SelectField
          control={form.control}
          name="placeOfService"
          label="Place of service"
          options={PLACES_OF_SERVICE}
        />
        <FormActions submit="Save diagnoses" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

function CodingLine({ visitId, coding }: CodingProps): ReactNode {
  const [[isOpen, setOpen], mayEdit] = [useState(false), useRight('edit-charts')];
  const { diagnoses, placeOfService } = coding;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <div className="min-w-0 flex-1 basis-60 wrap-anywhere">
        <p>
          {diagnoses.map(describeDiagnosis).join('; ') ||
            'The visit has no diagnoses yet, and so no superbill.'}
        </p>
        {diagnoses.length > 0 && (
          <p className="text-muted">Place of service: {PLACES_OF_SERVICE[placeOfService]}</p>
        )}
      </div>
      {mayEdit && (
        <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
          {diagnoses.length > 0 ? 'Change diagnoses' : 'Choose diagnoses'}
        </Button>
      )}
      {isOpen && <CodingDialog visitId={visitId} coding={coding} onClose={() => setOpen(false)} />}
    </div>
  );
}

export function VisitCoding({ visitId }: { visitId: string }): ReactNode {
  const query = useRead(getVisitCoding, {
    patientId: useRecord().patientId,
    appointmentId: visitId,
  });
  return (
    <Loaded query={query}>{(coding) => <CodingLine visitId={visitId} coding={coding} />}</Loaded>
  );
}

/** Under a signed note, since the clinician who knows the diagnoses may have no right to bill. */
export function NoteCoding(): ReactNode {
  const visitId = use(SignedNoteContext)?.appointmentId;
  return (
    visitId && (
      <Card title="For the superbill">
        <VisitCoding visitId={visitId} />
      </Card>
    )
  );
}
