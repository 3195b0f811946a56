import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { InvitationPreview } from '@core/chart/invitations/contract';
import { AuthCard } from '@/components/ui/auth-card';

export type Invitation = InvitationPreview & { token: string };

function offerOf({ staffRole, proxy }: Invitation): string {
  if (staffRole) return `to work with them, in the role ${staffRole}.`;
  if (proxy) return `to open ${proxy.firstName}’s health record, as their ${proxy.role}.`;
  return 'to keep a health record here and share it with them.';
}

export function InvitationCard({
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
      <strong className="font-medium text-ink">{invitation.email}</strong> {offerOf(invitation)}
    </p>
  );
  return (
    <AuthCard title="Accept your invitation" description={description} footer={footer}>
      {children}
    </AuthCard>
  );
}

/** `at` is the login page, which leads back here. */
export function LogInToAccept({ at }: { at: string }): ReactNode {
  const { pathname } = useLocation();
  return (
    <p>
      Already have an account?{' '}
      <Link to={at} state={{ from: pathname }} className="link">
        Log in to accept
      </Link>
    </p>
  );
}

export function NotNow(): ReactNode {
  return (
    <Link to="/" className="link">
      Not now
    </Link>
  );
}
