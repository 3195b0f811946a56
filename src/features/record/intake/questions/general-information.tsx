import type { ReactNode } from 'react';
import { GENDERS } from '@core/people/gender';
import { SEXES } from '@core/people/sex';
import { generalInformation } from '@core/record/intake/general-information';
import { ChoiceField } from '@/components/form/choice-fields';
import { FieldRow } from '@/components/form/field-frame';
import { FollowUp } from '@/components/form/follow-up';
import { DateField, EmailField, PhoneField, TextField } from '@/components/form/text-fields';
import { Card } from '@/components/ui/card';
import type { QuestionsProps } from './questions';

export function GeneralInformation({
  control,
}: QuestionsProps<typeof generalInformation>): ReactNode {
  return (
    <>
      <Card title="About you">
        <FieldRow>
          <TextField control={control} name="firstName" label="First name" />
          <TextField control={control} name="middleName" label="Middle name" />
          <TextField control={control} name="lastName" label="Last name" />
        </FieldRow>
        <FieldRow>
          <TextField control={control} name="preferredName" label="Preferred name" />
          <TextField control={control} name="pronouns" label="Pronouns" />
        </FieldRow>
        <DateField control={control} name="birthDate" label="Date of birth" />
        <ChoiceField
          control={control}
          name="gender"
          label="What is your gender?"
          options={GENDERS}
        />
        <FollowUp
          section={generalInformation}
          control={control}
          when={({ gender }) => gender === 'other'}
          holds={['genderOther']}
        >
          <TextField control={control} name="genderOther" label="How do you describe it?" />
        </FollowUp>
        <ChoiceField
          control={control}
          name="sex"
          label="What sex were you assigned at birth?"
          hint="Some lab ranges and calculations depend on it."
          options={SEXES}
        />
        <TextField
          control={control}
          name="occupation.occupation"
          label="What work do you do?"
          hint="Or did, if you are retired. Studying and caring count too."
        />
      </Card>
      <Card title="How to reach you">
        <FieldRow>
          <EmailField control={control} name="email" label="Email" />
          <PhoneField control={control} name="phone" label="Phone" />
          <PhoneField control={control} name="secondPhone" label="Second phone" />
        </FieldRow>
        <FieldRow>
          <TextField control={control} name="address.line1" label="Street address" />
          <TextField control={control} name="address.line2" label="Apartment or unit" />
        </FieldRow>
        <FieldRow>
          <TextField control={control} name="address.city" label="City" />
          <TextField control={control} name="address.state" label="State" />
        </FieldRow>
        <FieldRow>
          <TextField control={control} name="address.postalCode" label="ZIP or postal code" />
          <TextField control={control} name="address.country" label="Country" />
        </FieldRow>
      </Card>
      <Card title="Other people">
        <FieldRow>
          <TextField
            control={control}
            name="emergencyContactName"
            label="Who should we call in an emergency?"
          />
          <PhoneField control={control} name="emergencyContactPhone" label="Their phone" />
          <TextField
            control={control}
            name="emergencyContactRelation"
            label="How are they related?"
          />
        </FieldRow>
        <PhoneField
          control={control}
          name="primaryCarePhone"
          label="Your primary care doctor’s phone"
        />
      </Card>
      <Card title="Pharmacy">
        <FieldRow>
          <TextField control={control} name="pharmacy.name" label="Name of the pharmacy" />
          <PhoneField control={control} name="pharmacy.phone" label="Pharmacy’s number" />
        </FieldRow>
        <TextField control={control} name="pharmacy.address" label="Where it is" />
      </Card>
      <Card title="Insurance">
        <FieldRow>
          <TextField control={control} name="insurance.insurer" label="Insurer" />
          <TextField
            control={control}
            name="insurance.holder"
            label="Policy holder, if someone else"
          />
        </FieldRow>
        <FieldRow>
          <TextField control={control} name="insurance.memberId" label="Member ID" />
          <TextField control={control} name="insurance.groupNumber" label="Group number" />
        </FieldRow>
      </Card>
    </>
  );
}
