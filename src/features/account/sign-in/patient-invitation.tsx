import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { invitedPatientForm } from '@core/account/sign-in/registration-forms';
import { acceptanceForm } from '@core/chart/invitations/contract';
import { acceptInvitation } from '@core/chart/invitations/use-cases';
import { ApiError } from '@core/client/errors';
import { Form } from '@/components/form/form';
import { NewPasswordFields } from '@/components/form/new-password-fields';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { DateField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { Notice } from '@/components/ui/notice';
import { useStartSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useUseCase } from '@/hooks/use-cases';
import { ClosedInvitation } from './closed-invitation';
import { InvitationCard, LogInToAccept, NotNow, type Invitation } from './invitation-card';
import { useSignUp } from './use-sign-up';

function askingForBirthDate({ proxy }: Invitation): {
  label: string;
  hint: string;
  autoComplete: string;
} {
  return {
    label: proxy ? `${proxy.firstName}’s date of birth` : 'Date of birth',
    hint: 'To check that this invitation is yours.',
    autoComplete: proxy ? 'off' : 'bday',
  };
}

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
        <DateField control={form.control} name="birthDate" {...askingForBirthDate(invitation)} />
        <NewPasswordFields control={form.control} names={['password', 'confirmPassword']} />
        <SubmitWhenValid>Create Account</SubmitWhenValid>
      </Form>
    </InvitationCard>
  );
}

/** For an account that already has a record, these refusals lead on. */
const NEXT_STEPS = ['confirm-join', 'confirm-ask', 'join-waiting'];

export function PatientAccept({ invitation }: { invitation: Invitation }): ReactNode {
  const [accept, startSession, toast, navigate] = [
    useUseCase(acceptInvitation),
    useStartSession(),
    useToast(),
    useNavigate(),
  ];
  const form = useZodForm(acceptanceForm, { birthDate: '' });
  const [answer, setAnswer] = useState<ApiError | null>(null);

  async function submit({ birthDate }: { birthDate: string }): Promise<void> {
    try {
      const session = await accept({
        body: { token: invitation.token, birthDate, joinRecords: answer !== null },
      });
      await navigate('/', { replace: true });
      startSession(session);
      toast({
        type: 'success',
        title: 'Invitation accepted',
        description: invitation.proxy
          ? `You now act for ${invitation.proxy.firstName}.`
          : `You now share your record with ${invitation.practiceName}.`,
      });
    } catch (error) {
      if (!(error instanceof ApiError && NEXT_STEPS.includes(error.code ?? ''))) throw error;
      setAnswer(error);
    }
  }

  if (answer?.code === 'join-waiting') return <ClosedInvitation refusal={answer} />;
  const differs = answer?.code === 'confirm-ask';
  const confirmLabel = differs ? 'Both Are Me: Ask the Practice' : 'Join and Share';
  return (
    <InvitationCard invitation={invitation} footer={<NotNow />}>
      <Form form={form} failureTitle="The invitation was not accepted" onSubmit={submit}>
        <DateField control={form.control} name="birthDate" {...askingForBirthDate(invitation)} />
        {answer && (
          <Notice
            tone={differs ? 'warning' : 'info'}
            title={differs ? 'This may be for someone else' : 'Join your records?'}
          >
            {answer.message} None of your answers is replaced.
          </Notice>
        )}
        <SubmitWhenValid>{answer ? confirmLabel : 'Accept'}</SubmitWhenValid>
      </Form>
    </InvitationCard>
  );
}
