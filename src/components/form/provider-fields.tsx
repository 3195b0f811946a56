import type { ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { hasValidNpiCheckDigit } from '@core/people/npi';
import { SPECIALTIES } from '@core/people/specialties';
import { ChoicesField } from './choice-fields';
import { TextField } from './text-fields';
import type { FieldProps } from './use-field';

type Unlabelled<Values extends FieldValues> = Omit<FieldProps<Values>, 'label'>;

export function NpiField<Values extends FieldValues>(props: Unlabelled<Values>): ReactNode {
  const npi: unknown = useWatch({ control: props.control, name: props.name });
  const looksWrong =
    typeof npi === 'string' && /^\d{1,10}$/.test(npi) && !hasValidNpiCheckDigit(npi);
  const warning = looksWrong
    ? 'This does not pass the NPI check (ten digits, the last a check digit). You can still use it.'
    : undefined;
  return (
    <TextField
      {...props}
      label="National Provider Identifier (NPI)"
      inputMode="numeric"
      warning={warning}
    />
  );
}

const SPECIALTY_OPTIONS = Object.fromEntries(SPECIALTIES.map((name) => [name, name]));

export function SpecialtiesField<Values extends FieldValues>(props: Unlabelled<Values>): ReactNode {
  return <ChoicesField {...props} label="Specialties" options={SPECIALTY_OPTIONS} />;
}
