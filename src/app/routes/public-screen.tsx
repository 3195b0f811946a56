import type { ReactNode } from 'react';
import { lazyScreen } from './lazy-screen';

// Apart from the routes, so that the sign-in page does not carry the list of these screens' chunks.
const SCREENS = {
  Forgot: lazyScreen(
    async () => (await import('@/features/auth/forgot-password-page')).ForgotPasswordPage,
  ),
  Reset: lazyScreen(
    async () => (await import('@/features/auth/reset-password-page')).ResetPasswordPage,
  ),
  Action: lazyScreen(
    async () => (await import('@/features/auth/email-action-page')).EmailActionPage,
  ),
  Resend: lazyScreen(
    async () => (await import('@/features/auth/resend-verification-page')).ResendVerificationPage,
  ),
  Practice: lazyScreen(
    async () => (await import('@/features/auth/practice-registration')).PracticeRegistrationPage,
  ),
  Provider: lazyScreen(
    async () => (await import('@/features/auth/provider-registration')).ProviderRegistrationPage,
  ),
  Patient: lazyScreen(
    async () => (await import('@/features/auth/patient-registration')).PatientRegistrationPage,
  ),
  Invitation: lazyScreen(
    async () => (await import('@/features/auth/invitation-page')).InvitationPage,
  ),
  DemoSignIn: lazyScreen(async () => (await import('@/features/demo/demo-sign-in')).DemoSignIn),
  Mailbox: lazyScreen(async () => (await import('@/features/demo/mailbox-page')).MailboxPage),
};

export function PublicScreen({ name }: { name: keyof typeof SCREENS }): ReactNode {
  const Screen = SCREENS[name];
  return <Screen />;
}
