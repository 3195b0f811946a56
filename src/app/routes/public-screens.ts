// One download. Apart, they would cut what they share with the signed-in app into many small files.
export { EmailActionPage } from '@/features/auth/email-action-page';
export { ForgotPasswordPage } from '@/features/auth/forgot-password-page';
export { InvitationPage } from '@/features/auth/invitation-page';
export { PatientRegistrationPage } from '@/features/auth/patient-registration';
export { PracticeRegistrationPage } from '@/features/auth/practice-registration';
export { ProviderRegistrationPage } from '@/features/auth/provider-registration';
export { ResendVerificationPage } from '@/features/auth/resend-verification-page';
export { ResetPasswordPage } from '@/features/auth/reset-password-page';
export { MailboxPage } from '@/features/demo/mailbox-page';
