import { Building2, HeartPulse, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { AuthCard } from '@/components/ui/auth-card';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { BackToLoginLink } from './back-to-login';

const WAYS = [
  {
    to: '/patient/register',
    icon: HeartPulse,
    title: 'I am a patient',
    description: 'Keep your health record, and share it with your practice.',
  },
  {
    to: '/provider/register',
    icon: Stethoscope,
    title: 'I work at a practice',
    description: 'Join a practice that already uses Throughline.',
  },
  {
    to: '/practice/register',
    icon: Building2,
    title: 'I run a practice',
    description: 'Set up your practice, and invite your staff and patients.',
  },
];

export function RegisterPage(): ReactNode {
  return (
    <AuthCard
      title="Create an account"
      description="If you were sent an invitation, follow the link in that email instead."
      footer={<BackToLoginLink />}
    >
      <div className="overflow-clip rounded-xl border">
        <LinkList>
          {WAYS.map(({ to, icon: Icon, title, description }) => (
            <LinkRow
              key={to}
              to={to}
              detail={description}
              lead={<Icon size={22} className="shrink-0 text-navy" aria-hidden />}
            >
              <span className="font-medium">{title}</span>
            </LinkRow>
          ))}
        </LinkList>
      </div>
    </AuthCard>
  );
}
