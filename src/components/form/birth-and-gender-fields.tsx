import type { ReactNode } from 'react';
import { get, type Control, type FieldValues, type Path } from 'react-hook-form';
import { GENDERS } from '@core/people/gender';
import { SEXES } from '@core/people/sex';
import { FieldRow } from './field-frame';
import { FollowUp } from './follow-up';
import { SelectField } from './select-field';
import { DateField, TextField } from './text-fields';

interface BirthAndGenderFieldsProps<Values extends FieldValues> {
  control: Control<Values>;
  names: [
    birthDate: Path<Values>,
    gender: Path<Values>,
    genderOther: Path<Values>,
    sex: Path<Values>,
  ];
  /** The patient is filling them in. */
  isOwn?: boolean;
}

export function BirthAndGenderFields<Values extends FieldValues>({
  control,
  names: [birthDate, gender, genderOther, sex],
  isOwn = false,
}: BirthAndGenderFieldsProps<Values>): ReactNode {
  return (
    <>
      <FieldRow>
        <DateField
          control={control}
          name={birthDate}
          label="Date of birth"
          {...(isOwn && { autoComplete: 'bday' })}
        />
        <SelectField
          control={control}
          name={gender}
          label="Gender (optional)"
          options={GENDERS}
          blank="Not answered"
        />
      </FieldRow>
      <FollowUp
        control={control}
        when={(values) => get(values, gender) === 'other'}
        holds={[genderOther]}
      >
        <TextField
          control={control}
          name={genderOther}
          label={`Gender, in ${isOwn ? 'your' : 'their'} own words`}
        />
      </FollowUp>
      <SelectField
        control={control}
        name={sex}
        label="Sex at birth (optional)"
        hint="Some lab ranges and calculations depend on it."
        options={SEXES}
        blank="Not answered"
      />
    </>
  );
}
