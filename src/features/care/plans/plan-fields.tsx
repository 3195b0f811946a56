import { Plus, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import {
  useFieldArray,
  type Control,
  type FieldArray,
  type FieldArrayPath,
  type UseFormReturn,
} from 'react-hook-form';
import { LAB_PANELS } from '@core/care/awaited/lab-panels';
import { STEP_KINDS, type PlanContent } from '@core/care/plans/plan';
import { BLANK_TRIAL } from '@core/care/trials/typed-trial';
import { MAX_ITEMS } from '@core/record/intake/answer-types';
import { MEDICATION_KINDS } from '@core/record/intake/medications/medication';
import { MARKERS } from '@core/record/labs/catalogue/markers';
import { AimFields } from '@/components/care/aim-fields';
import { SelectField } from '@/components/form/select-field';
import { DateField, TextAreaField, TextField } from '@/components/form/text-fields';
import { SubstanceField } from '@/components/regimen/substance-field';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/class-names';

export const PLAN_LABELS = {
  message: 'Message to the patient',
  goals: 'Goals',
  treatments: 'Supplements and medications',
  steps: 'Diet and lifestyle',
  labs: 'Labs to repeat',
  trials: 'Trials to start',
};

interface RowsProps<Name extends FieldArrayPath<PlanContent>> {
  control: Control<PlanContent>;
  name: Name;
  noun: string;
  blank: FieldArray<PlanContent, Name>;
  columns?: string;
  children: (index: number) => ReactNode;
}

function Rows<Name extends FieldArrayPath<PlanContent>>({
  control,
  name,
  noun,
  blank,
  columns,
  children,
}: RowsProps<Name>): ReactNode {
  const { fields, append, remove } = useFieldArray({ control, name });
  return (
    <Card title={PLAN_LABELS[name]}>
      {fields.map(({ id }, index) => (
        <fieldset
          key={id}
          aria-label={`${noun} ${index + 1}`}
          className="flex min-w-0 items-start gap-1 border-t pt-4 first:border-0 first:pt-0"
        >
          <div className={cn('grid min-w-0 grow grid-cols-1 gap-3', columns)}>
            {children(index)}
          </div>
          <Button
            variant="quiet"
            size="icon"
            className="mt-6"
            aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => remove(index)}
          >
            <X size={18} aria-hidden />
          </Button>
        </fieldset>
      ))}
      {fields.length < MAX_ITEMS && (
        <Button variant="secondary" size="small" onClick={() => append(blank)}>
          <Plus size={16} aria-hidden /> Add a {noun.toLowerCase()}
        </Button>
      )}
    </Card>
  );
}

export function PlanFields({
  form: { control, setValue },
  isTemplate,
}: {
  form: UseFormReturn<PlanContent>;
  isTemplate?: boolean;
}): ReactNode {
  const tests = useId();
  return (
    <>
      <Rows control={control} name="goals" noun="Goal" blank={{ text: '' }}>
        {(index) => <TextField control={control} name={`goals.${index}.text`} label="Goal" />}
      </Rows>
      <Rows
        control={control}
        name="treatments"
        noun="Treatment"
        columns="sm:grid-cols-2"
        blank={{ kind: 'supplement', name: '', dose: '', frequency: '', purpose: '' }}
      >
        {(index) => (
          <>
            <SubstanceField
              control={control}
              name={`treatments.${index}.name`}
              label="Name"
              scope="products"
              onChoose={({ isSupplement }) =>
                setValue(`treatments.${index}.kind`, isSupplement ? 'supplement' : 'medication')
              }
            />
            <SelectField
              control={control}
              name={`treatments.${index}.kind`}
              label="Kind"
              options={MEDICATION_KINDS}
            />
            <TextField control={control} name={`treatments.${index}.dose`} label="Dose" />
            <TextField control={control} name={`treatments.${index}.frequency`} label="How often" />
            <div className="sm:col-span-2">
              <TextField
                control={control}
                name={`treatments.${index}.purpose`}
                label="What it is for"
              />
            </div>
          </>
        )}
      </Rows>
      <Rows
        control={control}
        name="steps"
        noun="Step"
        columns="sm:grid-cols-[8rem_1fr]"
        blank={{ kind: 'diet', text: '' }}
      >
        {(index) => (
          <>
            <SelectField
              control={control}
              name={`steps.${index}.kind`}
              label="Kind"
              options={STEP_KINDS}
            />
            <TextAreaField control={control} name={`steps.${index}.text`} label="Step" />
          </>
        )}
      </Rows>
      <Rows
        control={control}
        name="labs"
        noun="Test"
        columns="sm:grid-cols-[1fr_11rem]"
        blank={{ name: '', due: '' }}
      >
        {(index) => (
          <>
            <TextField control={control} name={`labs.${index}.name`} label="Test" list={tests} />
            {isTemplate ? (
              <TextField
                control={control}
                name={`labs.${index}.due`}
                label="In how many weeks"
                inputMode="numeric"
              />
            ) : (
              <DateField control={control} name={`labs.${index}.due`} label="Due on" />
            )}
          </>
        )}
      </Rows>
      <Rows control={control} name="trials" noun="Trial" columns="@container" blank={BLANK_TRIAL}>
        {(index) => (
          <>
            <TextField
              control={control}
              name={`trials.${index}.title`}
              label="What is being tried"
              hint="Name a treatment as the plan does. The trial starts when the plan is published."
            />
            <AimFields
              control={control}
              nameOf={(field) => `trials.${index}.${field}`}
              onUnit={(unit) => setValue(`trials.${index}.unit`, unit)}
            />
            <div className="grid grid-cols-2 gap-3">
              <TextField
                control={control}
                name={`trials.${index}.weeks`}
                label="Weeks to the review"
                inputMode="numeric"
              />
              <TextField
                control={control}
                name={`trials.${index}.onsetDays`}
                label="Days to take effect"
                inputMode="numeric"
              />
            </div>
          </>
        )}
      </Rows>
      <datalist id={tests}>
        {[...LAB_PANELS, ...MARKERS].map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <div className="card p-4 sm:p-6">
        <TextAreaField control={control} name="message" label={PLAN_LABELS.message} />
      </div>
    </>
  );
}
