import { MailX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router-dom';
import { invitedPatientForm } from '@core/auth/registration-forms';
import { ApiError } from '@core/client/errors';
import { acceptanceForm, type InvitationPreview } from '@core/contract/invitations';
import { acceptInvitation, previewInvitation } from '@core/patients/invitation-use-cases';
import { Form } from '@/components/form/form';
import { PasswordField } from '@/components/form/password-field';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { DateField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { ActionButton } from '@/components/ui/action-button';
import { AuthCard } from '@/components/ui/auth-card';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { useLogout } from '@/platform/logout';
import { useOptionalSession, useStartSession } from '@/platform/session';
import { useToast } from '@/platform/toast';
import { useRead, useUseCase } from '@/platform/use-cases';
import { BackToLoginButton } from './back-to-login';
import { CheckYourEmail } from './check-your-email';
import { useSignUp } from './use-sign-up';

type Invitation = InvitationPreview & { token: string };

function InvitationCard({
  invitation,
  footer,
  children,
}: {
  invitation: Invitation;
  footer?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const description = (
    <p>
      <strong className="font-medium text-ink">{invitation.practiceName}</strong> invites{' '}
      <strong className="font-medium text-ink">{invitation.email}</strong> to keep a health record
      here and share it with them.
    </p>
  );
  return (
    <AuthCard title="Accept your invitation" description={description} footer={footer}>
      {children}
    </AuthCard>
  );
}

function SignUp({ invitation }: { invitation: Invitation }): ReactNode {
  const { email, token } = invitation;
  const { register, sentTo } = useSignUp();
  const { pathname } = useLocation();
  const form = useZodForm(invitedPatientForm, { birthDate: '', password: '', confirmPassword: '' });
  if (sentTo) return <CheckYourEmail email={sentTo} />;
  return (
    <InvitationCard
      invitation={invitation}
      footer={
        <p>
          Already have an account?{' '}
          <Link to="/patient/login" state={{ from: pathname }} className="link">
            Log in to accept
          </Link>
        </p>
      }
    >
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
        <PasswordField control={form.control} name="password" label="Password" purpose="new" />
        <PasswordField
          control={form.control}
          name="confirmPassword"
          label="Confirm password"
          purpose="confirm"
        />
        <SubmitWhenValid>Create Account</SubmitWhenValid>
      </Form>
    </InvitationCard>
  );
}

function Accept({ invitation }: { invitation: Invitation }): ReactNode {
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
    <InvitationCard
      invitation={invitation}
      footer={
        <Link to="/" className="link">
          Not now
        </Link>
      }
    >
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

function Respond({ invitation }: { invitation: Invitation }): ReactNode {
  const [session, logOut] = [useOptionalSession(), useLogout()];
  if (!session) return <SignUp invitation={invitation} />;
  if (session.user.email === invitation.email) return <Accept invitation={invitation} />;
  return (
    <InvitationCard
      invitation={invitation}
      footer={
        <Link to="/" className="link">
          Go to the dashboard
        </Link>
      }
    >
      <Notice tone="warning">
        You are logged in as {session.user.email}. Log out to accept it as {invitation.email}.
      </Notice>
      <ActionButton variant="primary" action={logOut}>
        Logout
      </ActionButton>
    </InvitationCard>
  );
}

export function InvitationPage(): ReactNode {
  const { token = '' } = useParams();
  const preview = useRead(previewInvitation, { body: { token } }, { cache: 'forever' });
  if (preview.error instanceof ApiError && preview.error.status < 500) {
    return (
      <AuthCard
        title="This invitation no longer works"
        description={preview.error.message}
        outcome={{ icon: MailX, tone: 'warning' }}
      >
        <BackToLoginButton />
      </AuthCard>
    );
  }
  return (
    <Loaded query={preview}>
      {(invitation) => <Respond invitation={{ ...invitation, token }} />}
    </Loaded>
  );
}
