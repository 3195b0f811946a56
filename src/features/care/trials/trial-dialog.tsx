import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import type { Offer, Trial } from '@core/care/trials/contract';
import { measureIn, targetIn } from '@core/care/trials/typed-trial';
import { startTrial, updateTrial } from '@core/care/trials/use-cases';
import { ApiError, invalidInput } from '@core/client/errors';
import { describeCourse } from '@core/record/intake/medications/medication';
import { getMedicationStatements } from '@core/record/intake/use-cases';
import { AimFields } from '@/components/care/aim-fields';
import { WithUnits } from '@/components/clinical/with-units';
import { CheckboxField } from '@/components/form/checkbox-field';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { SelectField } from '@/components/form/select-field';
import { DateField, NumberField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';
import { blankForm, formOf, trialForm, type TrialForm } from './trial-form';

interface TrialDialogProps {
  offer?: Offer;
  trial?: Trial;
  onClose: () => void;
}

function useMedicationOptions(): Record<string, string> {
  const list = useRead(getMedicationStatements, { patientId: useRecord().patientId }).data;
  return Object.fromEntries(
    (list?.withheld === false ? list.data : []).map((each) => [
      each.id,
      each.stoppedOn ? `${each.name}, ${describeCourse(each)}` : each.name,
    ]),
  );
}

/** The request nests the target's value, and the form does not. */
function besideTarget(error: unknown): never {
  const message = error instanceof ApiError && error.fields['target.value'];
  throw message ? invalidInput({ target: message }) : error;
}

function Editor({
  offer,
  trial,
  units,
  onClose,
}: TrialDialogProps & { units: UnitSystem }): ReactNode {
  const [{ patientId }, today, toast] = [useRecord(), useToday(), useToast()];
  const [start, update] = [useAction(startTrial), useAction(updateTrial)];
  const medications = useMedicationOptions();
  const form = useKeptForm(trialForm, trial ? formOf(trial, units) : blankForm(today, offer), {
    name: `trial ${trial?.id ?? offer?.title}`,
    version: trial?.version,
  });
  const { control } = form;
  const measure = measureIn(useWatch({ control, name: 'measure' }));

  async function submit(values: TrialForm): Promise<void> {
    const { title, medicationId, startedOn, reviewOn, baselineDays, onsetDays, isShared } = values;
    const days = { startedOn, reviewOn, baselineDays, onsetDays };
    const target = targetIn(values);
    if (!measure || !target) return;
    const body = { title, medicationId, target, ...days, isShared };
    const saving = trial
      ? update.mutateAsync({
          patientId,
          trialId: trial.id,
          body: { ...body, version: form.version },
        })
      : start.mutateAsync({ patientId, body: { ...body, measure } });
    const { orderId } = await saving.catch(besideTarget);
    const isOrdered = orderId !== null && orderId !== trial?.orderId;
    toast({
      type: 'success',
      title: isOrdered ? 'Trial saved, and its retest ordered' : 'Trial saved',
    });
    onClose();
  }

  return (
    <Form form={form} onSubmit={submit} className="@container gap-4">
      {!offer && (
        <div className="grid grid-cols-1 gap-3 @md:grid-cols-2">
          <TextField control={control} name="title" label="What is being tried" />
          {Object.keys(medications).length > 0 && (
            <SelectField
              control={control}
              name="medicationId"
              label="On the medication list as"
              blank="Not on the list"
              options={medications}
            />
          )}
        </div>
      )}
      <AimFields
        control={control}
        nameOf={(field) => field}
        onUnit={(unit) => form.setValue('unit', unit)}
        isMeasureFixed={trial !== undefined}
      />
      <div className="grid grid-cols-2 gap-3">
        <DateField control={control} name="startedOn" label="Started on" />
        <DateField control={control} name="reviewOn" label="Review on" />
        <NumberField control={control} name="baselineDays" label="Baseline before it" unit="days" />
        <NumberField control={control} name="onsetDays" label="Time to take effect" unit="days" />
      </div>
      <CheckboxField control={control} name="isShared" label="Show it to the patient" />
      {measure?.kind === 'lab' && (
        <p className="text-muted">
          {trial
            ? 'New dates replace the retest’s order.'
            : 'The retest is ordered for the review.'}
        </p>
      )}
      <FormActions submit={trial ? 'Save' : 'Start the trial'} cancel={onClose} />
    </Form>
  );
}

export function TrialDialog(props: TrialDialogProps): ReactNode {
  const { offer, trial, onClose } = props;
  const title = trial ? 'Change the trial' : offer ? `Trial of ${offer.title}` : 'New trial';
  return (
    <Dialog
      wide
      title={title}
      description={trial ? trial.measure.name : 'Say what should change, and by when.'}
      onClose={onClose}
    >
      <WithUnits>{(units) => <Editor {...props} units={units} />}</WithUnits>
    </Dialog>
  );
}
