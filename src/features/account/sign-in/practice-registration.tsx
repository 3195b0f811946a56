import { useState, type ReactNode } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import type * as z from 'zod/mini';
import { practiceRegistrationForm } from '@core/account/sign-in/registration-forms';
import { deviceTimeZone } from '@core/time/time-zone';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { EmailField, PhoneField, TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { AuthCard } from '@/components/ui/auth-card';
import { BackToLoginLink } from './back-to-login';
import { CheckYourEmail } from './check-your-email';
import { ProviderFields, toProviderSignUp, useProviderForm } from './provider-registration';
import { useSignUp } from './use-sign-up';

type Practice = z.output<typeof practiceRegistrationForm>;

const BLANK: Practice = {
  practiceName: '',
  practiceEmail: '',
  address: '',
  street: '',
  city: '',
  state: '',
  zip: '',
  primaryPhoneNumber: '',
  faxNumber: '',
};

/** Both steps' forms live here, so that going back and forth loses nothing. */
export function PracticeRegistrationPage(): ReactNode {
  const { register, sentTo } = useSignUp();
  const practiceForm = useZodForm(practiceRegistrationForm, BLANK);
  const ownerForm = useProviderForm();
  const [practice, setPractice] = useState<Practice | null>(null);
  // The second step has an address of its own, so that the browser's Back leads to the first.
  const [[query, setQuery], navigate] = [useSearchParams(), useNavigate()];
  const isSecondStep = query.get('step') === '2';
  const { control } = practiceForm;

  // After a reload, the first step's answers are gone.
  if (isSecondStep && !practice) return <Navigate to="/practice/register" replace />;
  if (sentTo) return <CheckYourEmail email={sentTo} />;
  if (practice && isSecondStep) {
    return (
      <AuthCard
        key="owner"
        wide
        title="Register as its owner"
        description={`Step 2 of 2. You will log in to ${practice.practiceName} with this email and password.`}
        footer={
          <button type="button" className="min-h-6 link" onClick={() => void navigate(-1)}>
            Back to the practice’s details
          </button>
        }
      >
        <Form
          form={ownerForm}
          failureTitle="Registration failed"
          onSubmit={(owner) =>
            register({
              ...toProviderSignUp(owner),
              practiceProfile: { ...practice, timeZone: deviceTimeZone() },
            })
          }
        >
          <ProviderFields control={ownerForm.control} />
          <SubmitWhenValid>Create Account</SubmitWhenValid>
        </Form>
      </AuthCard>
    );
  }
  return (
    <AuthCard
      key="practice"
      wide
      title="Register a practice"
      description="Step 1 of 2. This address becomes your first branch."
      footer={<BackToLoginLink />}
    >
      <Form
        form={practiceForm}
        onSubmit={async (values) => {
          if (!ownerForm.getFieldState('email').isDirty)
            ownerForm.setValue('email', values.practiceEmail);
          setPractice(values);
          setQuery({ step: '2' });
          window.scrollTo(0, 0);
        }}
      >
        <TextField
          control={control}
          name="practiceName"
          label="Practice name"
          autoComplete="organization"
        />
        <EmailField
          control={control}
          name="practiceEmail"
          label="Practice email"
          autoComplete="email"
        />
        <FieldRow>
          <TextField
            control={control}
            name="address"
            label="Address"
            placeholder="Building or suite"
            autoComplete="address-line2"
          />
          <TextField control={control} name="street" label="Street" autoComplete="address-line1" />
        </FieldRow>
        <FieldRow>
          <TextField control={control} name="city" label="City" autoComplete="address-level2" />
          <TextField control={control} name="state" label="State" autoComplete="address-level1" />
          <TextField
            control={control}
            name="zip"
            label="Zip"
            inputMode="numeric"
            autoComplete="postal-code"
          />
        </FieldRow>
        <FieldRow>
          <PhoneField
            control={control}
            name="primaryPhoneNumber"
            label="Phone number"
            digitsOnly
            autoComplete="tel"
          />
          <PhoneField control={control} name="faxNumber" label="Fax number (optional)" digitsOnly />
        </FieldRow>
        <SubmitWhenValid>Continue</SubmitWhenValid>
      </Form>
    </AuthCard>
  );
}
