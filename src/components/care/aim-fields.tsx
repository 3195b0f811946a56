import type { ReactNode } from 'react';
import { useWatch, type Control, type FieldValues, type Path } from 'react-hook-form';
import { getPreferences } from '@core/account/preferences/use-cases';
import { listForms } from '@core/care/forms/use-cases';
import { formMeasuresOf, MEASURE_CHOICES, unitsFor } from '@core/care/trials/measure-choices';
import { DIRECTIONS, MEASURE_KINDS } from '@core/care/trials/trial';
import { measureIn, type TypedAim } from '@core/care/trials/typed-trial';
import { formatUnit } from '@core/record/labs/marker';
import { codesOf } from '@core/rules/choice';
import { FieldFrame } from '@/components/form/field-frame';
import { wire } from '@/components/form/line-field';
import { SelectField } from '@/components/form/select-field';
import { TextField } from '@/components/form/text-fields';
import { useField, type FieldProps } from '@/components/form/use-field';
import { useRead } from '@/hooks/use-cases';

function MeasureField<Values extends FieldValues>({
  onChoose,
  ...props
}: FieldProps<Values> & { onChoose: (measure: string) => void }): ReactNode {
  const field = useField(props);
  const choices = {
    ...MEASURE_CHOICES,
    form: formMeasuresOf(useRead(listForms, {}).data?.data ?? []),
  };
  return (
    <FieldFrame field={field}>
      <select
        {...wire(field)}
        onChange={({ target }) => {
          field.onChange(target.value);
          onChoose(target.value);
        }}
        className="control w-full"
      >
        <option value="">Choose a measure</option>
        {codesOf(MEASURE_KINDS)
          .filter((kind) => choices[kind].length > 0)
          .map((kind) => (
            <optgroup key={kind} label={MEASURE_KINDS[kind]}>
              {choices[kind].map(({ code, name }) => (
                <option key={code} value={`${kind}:${code}`}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
      </select>
    </FieldFrame>
  );
}

interface AimFieldsProps<Values extends FieldValues> {
  control: Control<Values>;
  nameOf: (field: keyof TypedAim) => Path<Values>;
  /** Another measure has another unit. */
  onUnit: (unit: string) => void;
  /** The measure of a saved trial cannot change. */
  isMeasureFixed?: boolean;
}

/** What a trial measures, and what it should do. They lay themselves out by their `@container`. */
export function AimFields<Values extends FieldValues>({
  control,
  nameOf,
  onUnit,
  isMeasureFixed,
}: AimFieldsProps<Values>): ReactNode {
  const preferred = useRead(getPreferences, {}).data?.units ?? 'us';
  const measure = String(useWatch({ control, name: nameOf('measure') }));
  const unit = String(useWatch({ control, name: nameOf('unit') }));
  function unitsOf(text: string): string[] {
    const chosen = measureIn(text);
    return chosen ? unitsFor(chosen, preferred) : [];
  }
  const units = [...new Set([...unitsOf(measure), unit])].filter(Boolean);
  return (
    <>
      {!isMeasureFixed && (
        <MeasureField
          control={control}
          name={nameOf('measure')}
          label="What should change"
          onChoose={(chosen) => onUnit(unitsOf(chosen)[0] ?? '')}
        />
      )}
      <div className="grid grid-cols-2 gap-3 @sm:grid-cols-3">
        <SelectField
          control={control}
          name={nameOf('direction')}
          label="It should"
          blank="Choose"
          options={DIRECTIONS}
        />
        <TextField
          control={control}
          name={nameOf('target')}
          label="Target, if any"
          inputMode="decimal"
        />
        {unit && (
          <SelectField
            control={control}
            name={nameOf('unit')}
            label="Unit"
            options={Object.fromEntries(units.map((each) => [each, formatUnit(each)]))}
          />
        )}
      </div>
      {measureIn(measure)?.kind !== 'metric' && measure && (
        <p className="text-xs text-muted">
          A few results or ratings cannot tell a change from chance, so a verdict needs a target.
        </p>
      )}
    </>
  );
}
