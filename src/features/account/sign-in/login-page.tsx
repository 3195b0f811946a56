import { useAtomValue } from 'jotai';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { Link, matchPath, Navigate, useNavigate } from 'react-router-dom';
import { resumeContext } from '@core/account/sessions/use-cases';
import { loginForm, practiceLoginForm } from '@core/account/sign-in/login-forms';
import { signIn } from '@core/account/sign-in/sign-in';
import { signUpEmail } from '@core/account/sign-in/sign-up-email';
import {
  CodeNeeded,
  VERIFY_YOUR_EMAIL,
  type SignInResult,
} from '@core/account/sign-in/start-session';
import { ApiError } from '@core/client/errors';
import { CheckboxField } from '@/components/form/checkbox-field';
import { Form } from '@/components/form/form';
import { EmailField } from '@/components/form/line-field';
import { PasswordField } from '@/components/form/password-field';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { useZodForm } from '@/components/form/use-zod-form';
import { AuthCard } from '@/components/ui/auth-card';
import { Notice } from '@/components/ui/notice';
import { errorMessage } from '@/hooks/error-message';
import { useLoginState } from '@/hooks/login-state';
import { signOutReasonAtom, useOptionalSession, useStartSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useUseCase } from '@/hooks/use-cases';
import { ConfirmSignUp, type SignUpQuestion } from './confirm-sign-up';
import { GoogleBlock } from './google-block';

const CodeStep = lazy(async () => ({ default: (await import('./code-step')).CodeStep }));

const KINDS = {
  any: { title: 'Log in', emailLabel: 'Email', schema: loginForm, userType: 'provider' },
  provider: {
    title: 'Provider login',
    emailLabel: 'Email',
    schema: loginForm,
    userType: 'provider',
  },
  practice: {
    title: 'Practice login',
    emailLabel: 'Practice Email',
    schema: practiceLoginForm,
    userType: 'provider',
  },
  patient: { title: 'Patient login', emailLabel: 'Email', schema: loginForm, userType: 'patient' },
} as const;

export function LoginPage({ kind }: { kind: keyof typeof KINDS }): ReactNode {
  const { title, emailLabel, schema, userType } = KINDS[kind];
  const { from = '/', contextId, reason: beforeReload } = useLoginState();
  const invitationToken = matchPath('/invite/:token', from)?.params.token;
  const [logIn, resume, remembered] = [
    useUseCase(signIn),
    useUseCase(resumeContext),
    useUseCase(signUpEmail),
  ];
  const [session, startSession, toast, navigate] = [
    useOptionalSession(),
    useStartSession(),
    useToast(),
    useNavigate(),
  ];
  const reason = useAtomValue(signOutReasonAtom) ?? beforeReload;
  const [unverifiedEmail, setUnverifiedEmail] = useState<string | null>(null);
  const [challenge, setChallenge] = useState<CodeNeeded | null>(null);
  const [question, setQuestion] = useState<SignUpQuestion | null>(null);
  const form = useZodForm(schema, {
    email: remembered.read() ?? '',
    password: '',
    rememberMe: false,
  });
  const { control, subscribe } = form;

  useEffect(
    () =>
      subscribe({
        name: 'email',
        formState: { values: true },
        callback: ({ name, type }) => name === 'email' && type === 'change' && remembered.forget(),
      }),
    [subscribe, remembered],
  );

  async function enter(result: SignInResult, earlierContextId: string | undefined): Promise<void> {
    if (result.requiresEmailVerification) {
      setUnverifiedEmail(result.email);
      toast({ type: 'warning', title: 'Email verification required', description: result.message });
      return;
    }
    startSession(await resume({ session: result.session, contextId: earlierContextId }));
    toast({
      type: 'success',
      title: 'Login successful!',
      description: 'Welcome back to your dashboard.',
    });
  }

  function askForCode(error: unknown): void {
    if (!(error instanceof CodeNeeded)) throw error;
    // It must not wait in the form for whoever presses Back.
    form.resetField('password');
    setChallenge(error);
  }

  async function submit(input: Parameters<typeof logIn>[0]): Promise<void> {
    try {
      await enter(await logIn(input), contextId);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'confirm-sign-up'))
        return askForCode(error);
      setQuestion({
        text: error.message,
        confirm: () => submit({ ...input, confirmsSignUp: true }),
      });
    }
  }

  if (session) return <Navigate to={from} replace />;
  if (challenge)
    return (
      <CodeStep
        challenge={challenge}
        onResult={(result) => enter(result, contextId)}
        onBack={() => setChallenge(null)}
      />
    );
  return (
    <AuthCard
      title={title}
      description={
        contextId && !reason
          ? 'Your session has ended. Log in to go on where you were.'
          : 'Welcome back to Throughline.'
      }
      footer={
        <p>
          New here?{' '}
          <Link to="/register" className="link">
            Create an account
          </Link>
        </p>
      }
    >
      {reason && (
        <Notice tone="warning" title="You were logged out">
          {reason}
        </Notice>
      )}
      {unverifiedEmail && (
        <Notice tone="warning" title="Email verification required">
          {VERIFY_YOUR_EMAIL}{' '}
          <Link to="/resend-verification" state={{ email: unverifiedEmail }} className="link">
            Resend the email
          </Link>
        </Notice>
      )}
      {question && <ConfirmSignUp {...question} />}
      <Form
        form={form}
        failureTitle="Login failed"
        onFailure={(error) =>
          toast({
            type: 'error',
            title: 'Login failed',
            description: errorMessage(error, 'Login failed. Please try again.'),
          })
        }
        onSubmit={async (values) => {
          setUnverifiedEmail(null);
          setQuestion(null);
          await submit({ ...values, userType, invitationToken });
        }}
      >
        <EmailField control={control} name="email" label={emailLabel} autoComplete="username" />
        <PasswordField control={control} name="password" label="Password" purpose="current" />
        <div className="flex items-center justify-between gap-4">
          <CheckboxField control={control} name="rememberMe" label="Remember me" />
          <button
            type="button"
            className="min-h-6 link"
            onClick={() => void navigate('/forgot-password')}
          >
            Forgot password?
          </button>
        </div>
        <SubmitWhenValid>Log In</SubmitWhenValid>
      </Form>
      <GoogleBlock
        getChoices={() => ({ userType, rememberMe: form.getValues('rememberMe'), from, contextId })}
        onResult={enter}
        onCodeNeeded={askForCode}
      />
    </AuthCard>
  );
}
