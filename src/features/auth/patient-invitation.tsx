import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { invitedPatientForm } from '@core/auth/registration-forms';
import { ApiError } from '@core/client/errors';
import { acceptanceForm } from '@core/contract/invitations';
import { acceptInvitation } from '@core/patients/invitation-use-cases';
import { Form } from '@/components/form/form';
import { NewPasswordFields } from '@/components/form/new-password-fields';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { DateField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { Notice } from '@/components/ui/notice';
import { useStartSession } from '@/platform/session';
import { useToast } from '@/platform/toast';
import { useUseCase } from '@/platform/use-cases';
import { InvitationCard, LogInToAccept, NotNow, type Invitation } from './invitation-card';
import { useSignUp } from './use-sign-up';

export function PatientSignUp({ invitation }: { invitation: Invitation }): ReactNode {
  const { email, token } = invitation;
  const { register } = useSignUp();
  const form = useZodForm(invitedPatientForm, { birthDate: '', password: '', confirmPassword: '' });
  return (
    <InvitationCard invitation={invitation} footer={<LogInToAccept at="/patient/login" />}>
      <Form
        form={form}
        failureTitle="Registration failed"
        onSubmit={({ birthDate, password }) =>
          register({ email, password, userType: 'patient', invitation: { token, birthDate } })
        }
      >
        <DateField
          control={form.control}
          name="birthDate"
          label="Date of birth"
          hint="To check that this invitation is yours."
          autoComplete="bday"
        />
        <NewPasswordFields control={form.control} names={['password', 'confirmPassword']} />
        <SubmitWhenValid>Create Account</SubmitWhenValid>
      </Form>
    </InvitationCard>
  );
}

export function PatientAccept({ invitation }: { invitation: Invitation }): ReactNode {
  const [accept, startSession, toast, navigate] = [
    useUseCase(acceptInvitation),
    useStartSession(),
    useToast(),
    useNavigate(),
  ];
  const form = useZodForm(acceptanceForm, { birthDate: '' });
  const [joinQuestion, setJoinQuestion] = useState<string | null>(null);

  async function submit({ birthDate }: { birthDate: string }): Promise<void> {
    try {
      const session = await accept({
        body: { token: invitation.token, birthDate, joinRecords: joinQuestion !== null },
      });
      await navigate('/', { replace: true });
      startSession(session);
      toast({
        type: 'success',
        title: 'Invitation accepted',
        description: `You now share your record with ${invitation.practiceName}.`,
      });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'confirm-join')) throw error;
      setJoinQuestion(error.message);
    }
  }

  return (
    <InvitationCard invitation={invitation} footer={<NotNow />}>
      <Form form={form} failureTitle="The invitation was not accepted" onSubmit={submit}>
        <DateField
          control={form.control}
          name="birthDate"
          label="Date of birth"
          hint="To check that this invitation is yours."
          autoComplete="bday"
        />
        {joinQuestion && (
          <Notice tone="info" title="Join your records?">
            {joinQuestion} None of your answers is replaced.
          </Notice>
        )}
        <SubmitWhenValid>{joinQuestion ? 'Join and Share' : 'Accept'}</SubmitWhenValid>
      </Form>
    </InvitationCard>
  );
}
