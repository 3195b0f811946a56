// One download. Apart, they would cut what they share with the signed-in app into many small files.
export { EmailActionPage } from '@/features/account/sign-in/email-action-page';
export { ForgotPasswordPage } from '@/features/account/sign-in/forgot-password-page';
export { InvitationPage } from '@/features/account/sign-in/invitation-page';
export { PatientRegistrationPage } from '@/features/account/sign-in/patient-registration';
export { PracticeRegistrationPage } from '@/features/account/sign-in/practice-registration';
export { ProviderRegistrationPage } from '@/features/account/sign-in/provider-registration';
export { RegisterPage } from '@/features/account/sign-in/register-page';
export { ResendVerificationPage } from '@/features/account/sign-in/resend-verification-page';
export { ResetPasswordPage } from '@/features/account/sign-in/reset-password-page';
export { MailboxPage } from '@/features/operator/demo/mailbox-page';
export { StoryPage } from '@/features/operator/demo/story-page';
