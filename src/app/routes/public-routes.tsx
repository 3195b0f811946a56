import { useAtomValue } from 'jotai';
import { Suspense, type ReactNode } from 'react';
import { Navigate, Outlet, Route, Routes, useLocation } from 'react-router-dom';
import { Button } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';
import { Notice } from '@/components/ui/notice';
import { PageSpinner, PanelSpinner } from '@/components/ui/spinner';
import { LoginPage } from '@/features/auth/login-page';
import { DemoBanner } from '@/features/demo/demo-banner';
import { errorMessage } from '@/platform/error-message';
import { useIsDemo } from '@/platform/installation';
import type { LoginState } from '@/platform/login-state';
import { authAtom, useRefreshSession } from '@/platform/session';
import { lazyScreen } from './lazy-screen';

const SignedInRoutes = lazyScreen(async () => (await import('./signed-in-routes')).SignedInRoutes);
const Screen = lazyScreen(async () => (await import('./public-screen')).PublicScreen);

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
    <div className="mx-auto flex max-w-[904px] flex-col gap-6 md:flex-row md:items-start">
      <Outlet />
      {useIsDemo() && (
        <Suspense>
          <Screen name="DemoSignIn" />
        </Suspense>
      )}
    </div>
  );
}

function Protected(): ReactNode {
  const [auth, refresh] = [useAtomValue(authAtom), useRefreshSession()];
  const { pathname, search, hash } = useLocation();
  if (auth.status === 'signed-in') return <SignedInRoutes />;
  if (auth.status === 'signed-out') {
    // After a logout the next person starts from their own dashboard.
    const state: LoginState = auth.byChoice
      ? {}
      : { from: pathname + search + hash, contextId: auth.lostContextId };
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
  // Waited for on every screen: a session that arrived later would start the screen afresh.
  if (useAtomValue(authAtom).status === 'loading') return <PageSpinner />;
  return (
    <Routes>
      <Route path="__/auth/action" element={<Screen name="Action" />} />
      {/* Firebase Hosting keeps /__/ for itself. */}
      <Route path="auth/action" element={<Screen name="Action" />} />
      <Route element={<PublicLayout />}>
        <Route element={<WithDemoSignIn />}>
          <Route path="login" element={<LoginPage key="any" kind="any" />} />
          <Route path="provider/login" element={<LoginPage key="provider" kind="provider" />} />
          <Route path="practice/login" element={<LoginPage key="practice" kind="practice" />} />
          <Route path="patient/login" element={<LoginPage key="patient" kind="patient" />} />
        </Route>
        <Route path="practice/register" element={<Screen name="Practice" />} />
        <Route path="provider/register" element={<Screen name="Provider" />} />
        <Route path="patient/register" element={<Screen name="Patient" />} />
        <Route path="forgot-password" element={<Screen name="Forgot" />} />
        <Route path="reset-password" element={<Screen name="Reset" />} />
        <Route path="resend-verification" element={<Screen name="Resend" />} />
        <Route path="invite/:token" element={<Screen name="Invitation" />} />
        <Route path="demo/mailbox" element={<Screen name="Mailbox" />} />
      </Route>
      <Route path="*" element={<Protected />} />
    </Routes>
  );
}
