import { useAtomValue } from 'jotai';
import { Suspense, type ReactNode } from 'react';
import { Navigate, Outlet, Route, useLocation } from 'react-router-dom';
import { lazyScreen, preloadScreen } from '@/components/slices/lazy-screen';
import { Button } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';
import { Notice } from '@/components/ui/notice';
import { PageSpinner, PanelSpinner } from '@/components/ui/spinner';
import { LoginPage } from '@/features/account/sign-in/login-page';
import { DemoBanner } from '@/features/operator/demo/demo-banner';
import { errorMessage } from '@/hooks/error-message';
import { useIsDemo } from '@/hooks/installation';
import type { LoginState } from '@/hooks/login-state';
import { authAtom, signOutReasonAtom, useRefreshSession } from '@/hooks/session';
import { PreloadingRoutes } from './preloading-routes';
import { useIsReady } from './use-is-ready';

const SignedInRoutes = lazyScreen(async () => (await import('./signed-in-routes')).SignedInRoutes);
const Forgot = lazyScreen(async () => (await import('./public-screens')).ForgotPasswordPage);
const Reset = lazyScreen(async () => (await import('./public-screens')).ResetPasswordPage);
const Action = lazyScreen(async () => (await import('./public-screens')).EmailActionPage);
const Resend = lazyScreen(async () => (await import('./public-screens')).ResendVerificationPage);
const Register = lazyScreen(async () => (await import('./public-screens')).RegisterPage);
const Practice = lazyScreen(
  async () => (await import('./public-screens')).PracticeRegistrationPage,
);
const Provider = lazyScreen(
  async () => (await import('./public-screens')).ProviderRegistrationPage,
);
const Patient = lazyScreen(async () => (await import('./public-screens')).PatientRegistrationPage);
const Invitation = lazyScreen(async () => (await import('./public-screens')).InvitationPage);
const DemoSignIn = lazyScreen(
  async () => (await import('@/features/operator/demo/demo-sign-in')).DemoSignIn,
);
const Forms = lazyScreen(
  async () => (await import('@/features/care/forms/fill/link-page')).LinkPage,
);
const Mailbox = lazyScreen(async () => (await import('./public-screens')).MailboxPage);
const Story = lazyScreen(async () => (await import('./public-screens')).StoryPage);

function PublicLayout(): ReactNode {
  return (
    <>
      <DemoBanner />
      <header className="flex justify-center px-4 pt-8 pb-6 sm:pt-14 sm:pb-8">
        <Logo />
      </header>
      <main className="px-4 pb-12">
        <Suspense fallback={<PanelSpinner />}>
          <Outlet />
        </Suspense>
      </main>
    </>
  );
}

function WithDemoSignIn(): ReactNode {
  return (
    // Whoever starts to type here is about to need the rest of the app.
    <div
      onInput={() => preloadScreen(SignedInRoutes)}
      className="mx-auto flex max-w-[904px] flex-col gap-6 md:flex-row md:items-start"
    >
      <Outlet />
      {useIsDemo() && (
        // Keeps the card's place, or the form would slide aside as it arrives.
        <Suspense fallback={<div className="mx-auto w-full max-w-[440px]" />}>
          <DemoSignIn />
        </Suspense>
      )}
    </div>
  );
}

function Protected(): ReactNode {
  const [auth, refresh] = [useAtomValue(authAtom), useRefreshSession()];
  const reason = useAtomValue(signOutReasonAtom);
  const { pathname, search, hash } = useLocation();
  if (auth.status === 'signed-in') return <SignedInRoutes />;
  if (auth.status === 'signed-out') {
    // After a logout the next person starts from their own dashboard.
    const state: LoginState = auth.byChoice
      ? {}
      : { from: pathname + search + hash, contextId: auth.lostContextId, reason };
    return <Navigate to="/login" state={state} replace />;
  }
  return (
    <main className="mx-auto max-w-xl p-6">
      <Notice
        tone="error"
        title="Throughline could not be loaded"
        action={
          <Button variant="secondary" onClick={() => void refresh()}>
            Try again
          </Button>
        }
      >
        {errorMessage(auth.status === 'unreachable' && auth.error)}
      </Notice>
    </main>
  );
}

export function PublicRoutes(): ReactNode {
  if (!useIsReady(SignedInRoutes)) return <PageSpinner />;
  return (
    <PreloadingRoutes>
      <Route element={<PublicLayout />}>
        <Route element={<WithDemoSignIn />}>
          <Route path="login" element={<LoginPage key="any" kind="any" />} />
          <Route path="provider/login" element={<LoginPage key="provider" kind="provider" />} />
          <Route path="practice/login" element={<LoginPage key="practice" kind="practice" />} />
          <Route path="patient/login" element={<LoginPage key="patient" kind="patient" />} />
        </Route>
        <Route path="__/auth/action" element={<Action />} />
        {/* Firebase Hosting keeps /__/ for itself. */}
        <Route path="auth/action" element={<Action />} />
        <Route path="register" element={<Register />} />
        <Route path="practice/register" element={<Practice />} />
        <Route path="provider/register" element={<Provider />} />
        <Route path="patient/register" element={<Patient />} />
        <Route path="forgot-password" element={<Forgot />} />
        <Route path="reset-password" element={<Reset />} />
        <Route path="resend-verification" element={<Resend />} />
        <Route path="invite/:token" element={<Invitation />} />
        <Route path="fill/:token" element={<Forms />} />
        <Route path="demo/story" element={<Story />} />
        <Route path="demo/mailbox" element={<Mailbox />} />
      </Route>
      <Route path="*" element={<Protected />} />
    </PreloadingRoutes>
  );
}
