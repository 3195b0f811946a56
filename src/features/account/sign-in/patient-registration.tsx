import type { ReactNode } from 'react';
import { patientRegistrationForm } from '@core/account/sign-in/registration-forms';
import { GENDERS } from '@core/people/gender';
import { SEXES } from '@core/people/sex';
import { FieldRow } from '@/components/form/field-frame';
import { FollowUp } from '@/components/form/follow-up';
import { Form } from '@/components/form/form';
import { NewPasswordFields } from '@/components/form/new-password-fields';
import { SelectField } from '@/components/form/select-field';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { DateField, EmailField, TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { AuthCard } from '@/components/ui/auth-card';
import { BackToLoginLink } from './back-to-login';
import { CheckYourEmail } from './check-your-email';
import { OwnNameFields } from './own-name-fields';
import { useSignUp } from './use-sign-up';

const BLANK = {
  email: '',
  firstName: '',
  middleName: '',
  lastName: '',
  birthDate: '',
  gender: null,
  genderOther: '',
  sex: null,
  password: '',
  confirmPassword: '',
};

export function PatientRegistrationPage(): ReactNode {
  const { register, sentTo } = useSignUp();
  const form = useZodForm(patientRegistrationForm, BLANK);
  const { control } = form;
  if (sentTo) return <CheckYourEmail email={sentTo} />;
  return (
    <AuthCard
      wide
      title="Register as a patient"
      description="Your record is yours. No practice sees it until you share it."
      footer={<BackToLoginLink />}
    >
      <Form
        form={form}
        failureTitle="Registration failed"
        onSubmit={({ email, password, confirmPassword: _confirmation, ...patientProfile }) =>
          register({ email, password, userType: 'patient', patientProfile })
        }
      >
        <EmailField control={control} name="email" label="Email" autoComplete="username" />
        <OwnNameFields control={control} names={['firstName', 'middleName', 'lastName']} />
        <FieldRow>
          <DateField control={control} name="birthDate" label="Date of birth" autoComplete="bday" />
          <SelectField
            control={control}
            name="gender"
            label="Gender (optional)"
            options={GENDERS}
            blank="Not answered"
          />
        </FieldRow>
        <FollowUp
          control={control}
          when={({ gender }) => gender === 'other'}
          holds={['genderOther']}
        >
          <TextField control={control} name="genderOther" label="Gender, in your own words" />
        </FollowUp>
        <SelectField
          control={control}
          name="sex"
          label="Sex at birth (optional)"
          hint="Some lab ranges and calculations depend on it."
          options={SEXES}
          blank="Not answered"
        />
        <NewPasswordFields control={control} names={['password', 'confirmPassword']} />
        <SubmitWhenValid>Create Account</SubmitWhenValid>
      </Form>
    </AuthCard>
  );
}
