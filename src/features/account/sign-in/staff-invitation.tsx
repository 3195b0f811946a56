import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { invitedStaffForm } from '@core/account/sign-in/registration-forms';
import { acceptStaffInvitation } from '@core/practice/staff/invitation-use-cases';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { NewPasswordFields } from '@/components/form/new-password-fields';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { PhoneField, TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { errorCause, errorTitle } from '@/hooks/error-message';
import { useStartSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useUseCase } from '@/hooks/use-cases';
import { InvitationCard, LogInToAccept, NotNow, type Invitation } from './invitation-card';
import { useSignUp } from './use-sign-up';

const BLANK = { firstName: '', lastName: '', phoneNumber: '', password: '', confirmPassword: '' };

export function StaffSignUp({ invitation }: { invitation: Invitation }): ReactNode {
  const { email, token } = invitation;
  const { register } = useSignUp();
  const form = useZodForm(invitedStaffForm, BLANK);
  const { control } = form;
  return (
    <InvitationCard invitation={invitation} footer={<LogInToAccept at="/login" />}>
      <Form
        form={form}
        failureTitle="Registration failed"
        onSubmit={({ firstName, lastName, phoneNumber, password }) =>
          register({
            email,
            password,
            userType: 'provider',
            staffInvitation: { token, contact: { firstName, lastName, phoneNumber } },
          })
        }
      >
        <FieldRow>
          <TextField
            control={control}
            name="firstName"
            label="First name"
            autoComplete="given-name"
          />
          <TextField
            control={control}
            name="lastName"
            label="Last name"
            autoComplete="family-name"
          />
        </FieldRow>
        <PhoneField control={control} name="phoneNumber" label="Phone number" autoComplete="tel" />
        <NewPasswordFields control={control} names={['password', 'confirmPassword']} />
        <SubmitWhenValid>Create Account</SubmitWhenValid>
      </Form>
    </InvitationCard>
  );
}

export function StaffAccept({ invitation }: { invitation: Invitation }): ReactNode {
  const [run, startSession] = [useUseCase(acceptStaffInvitation), useStartSession()];
  const [toast, navigate] = [useToast(), useNavigate()];
  const accept = useMutation({
    async mutationFn() {
      const session = await run({ token: invitation.token });
      await navigate('/', { replace: true });
      startSession(session);
      toast({
        type: 'success',
        title: 'Invitation accepted',
        description: `You now work with ${invitation.practiceName}.`,
      });
    },
  });
  return (
    <InvitationCard invitation={invitation} footer={<NotNow />}>
      {accept.error && (
        <Notice tone="error" title={errorTitle(accept.error, 'The invitation was not accepted')}>
          {errorCause(accept.error)}
        </Notice>
      )}
      <p className="text-muted">
        Accepting shares your name, contact and professional details, and no health record. You can
        switch back in the account menu.
      </p>
      <Button busy={accept.isPending} onClick={() => accept.mutate()}>
        Accept
      </Button>
    </InvitationCard>
  );
}
