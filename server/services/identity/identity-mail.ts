import type { Mail } from '../mail/mailer';

function actionUrl(publicUrl: string, mode: string, oobCode: string): string {
  return `${publicUrl}/__/auth/action?mode=${mode}&oobCode=${oobCode}`;
}

export function verificationMail(publicUrl: string, to: string, code: string): Mail {
  return {
    to,
    subject: 'Verify your email for Throughline',
    paragraphs: [
      'Confirm that this address is yours, then log in. The link works for one day.',
      'If you did not sign up for Throughline, do not open the link.',
    ],
    link: { label: 'Verify email', url: actionUrl(publicUrl, 'verifyEmail', code) },
  };
}

export function resetMail(publicUrl: string, to: string, code: string): Mail {
  return {
    to,
    subject: 'Reset your Throughline password',
    paragraphs: [
      'Someone asked to reset the password for this address. The link works once, for one hour.',
      'If it was not you, ignore this email: your password stays as it is.',
    ],
    link: { label: 'Reset password', url: actionUrl(publicUrl, 'resetPassword', code) },
  };
}
