import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import {
  prescriptionForm,
  type Prescription,
  type PrescriptionForm,
} from '@core/care/prescriptions/contract';
import { writePrescription } from '@core/care/prescriptions/use-cases';
import type { Medication } from '@core/record/intake/medications/contract';
import { describeDose, isCurrent } from '@core/record/intake/medications/medication';
import { getMedicationStatements } from '@core/record/intake/use-cases';
import { useTool } from '@/components/care/visit-context';
import { Withheld } from '@/components/clinical/withheld';
import { CheckboxField } from '@/components/form/checkbox-field';
import { Form } from '@/components/form/form';
import { SelectField } from '@/components/form/select-field';
import { SubmitButton } from '@/components/form/submit-button';
import { NumberField, TextField } from '@/components/form/text-fields';
import { thenFocus } from '@/components/form/then-focus';
import { useKeptForm } from '@/components/form/use-kept-form';
import { RegimenFindings } from '@/components/regimen/regimen-check';
import { useAllergyStop } from '@/components/regimen/use-allergy-stop';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';

interface EditorProps {
  onWritten?: (prescription: Prescription) => unknown;
}

const BLANK = {
  strength: '',
  directions: '',
  quantity: '',
  refills: 0,
  isDispensedAsWritten: false,
};

function Editor({ list, onWritten }: EditorProps & { list: Medication[] }): ReactNode {
  const [{ patientId }, write] = [useRecord(), useAction(writePrescription)];
  const form = useKeptForm<PrescriptionForm>(
    prescriptionForm,
    { ...BLANK, medicationId: '' },
    { name: 'prescription' },
  );
  const stop = useAllergyStop();
  const { control, setFocus, setValue, subscribe } = form;

  const medicationId = useWatch({ control, name: 'medicationId' });
  const drugs = list.flatMap(({ id, name }) => (id === medicationId ? name : []));

  // One drug's directions must not stay behind under another's name.
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name, type, values }) {
          if (name !== 'medicationId' || type !== 'change') return;
          const chosen = list.find(({ id }) => id === values.medicationId);
          setValue('strength', '');
          setValue('quantity', '');
          setValue('directions', chosen ? describeDose(chosen) : '');
        },
      }),
    [list, setValue, subscribe],
  );

  async function submit(body: PrescriptionForm): Promise<void> {
    await stop.guard(async (allergyReason) => {
      const written = await thenFocus(
        write.mutateAsync({ patientId, body: { ...body, allergyReason } }),
        () => setFocus('medicationId'),
      );
      await onWritten?.(written);
    });
  }

  const options = Object.fromEntries(
    list.map((each) => [each.id, [each.name, describeDose(each)].filter(Boolean).join(', ')]),
  );
  return (
    <>
      <Form form={form} onSubmit={submit} resetsOnSuccess className="gap-4">
        <SelectField
          control={control}
          name="medicationId"
          label="Medication"
          blank="Choose from the medication list"
          options={options}
        />
        <TextField
          control={control}
          name="strength"
          label="Strength and form"
          placeholder="Of one tablet, capsule or mL"
        />
        <TextField control={control} name="directions" label="Directions" />
        <div className="grid grid-cols-[1fr_6rem] gap-4">
          <TextField
            control={control}
            name="quantity"
            label="Quantity"
            placeholder="Such as 90 tablets"
          />
          <NumberField control={control} name="refills" label="Refills" />
        </div>
        <CheckboxField
          control={control}
          name="isDispensedAsWritten"
          label="Dispense as written, with no substitute"
        />
        {drugs.length > 0 && <RegimenFindings names={drugs} replacing={drugs} />}
        <div>
          <SubmitButton>Write prescription</SubmitButton>
        </div>
        <p className="text-xs text-muted">
          Nothing is sent electronically: you print it and sign it. It is not a form for controlled
          substances.
        </p>
      </Form>
      {stop.dialog}
    </>
  );
}

export function PrescriptionEditor(props: EditorProps): ReactNode {
  const [{ patientId, pathTo }, today] = [useRecord(), useToday()];
  return (
    <Loaded query={useRead(getMedicationStatements, { patientId })}>
      {(medications) => {
        if (medications.withheld) return <Withheld />;
        const list = medications.data.filter((each) => isCurrent(each, today));
        if (list.length > 0) return <Editor {...props} list={list} />;
        return (
          <p>
            A prescription is for something on the{' '}
            <Link to={pathTo('/intake/medication-statements')} className="link">
              medication list
            </Link>
            . Add it there first.
          </p>
        );
      }}
    </Loaded>
  );
}

export function PrescriptionTool(): ReactNode {
  return <PrescriptionEditor onWritten={useTool().close} />;
}
