import type { ReactNode } from 'react';
import { patientRegistrationForm } from '@core/account/sign-in/registration-forms';
import { BirthAndGenderFields } from '@/components/form/birth-and-gender-fields';
import { Form } from '@/components/form/form';
import { NewPasswordFields } from '@/components/form/new-password-fields';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { EmailField } from '@/components/form/text-fields';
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
        <BirthAndGenderFields
          control={control}
          names={['birthDate', 'gender', 'genderOther', 'sex']}
          isOwn
        />
        <NewPasswordFields control={control} names={['password', 'confirmPassword']} />
        <SubmitWhenValid>Create Account</SubmitWhenValid>
      </Form>
    </AuthCard>
  );
}
