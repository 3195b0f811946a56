import {
  Building2,
  CalendarCog,
  ClipboardCheck,
  ClipboardList,
  KeyRound,
  LockKeyhole,
  ShieldAlert,
  ShieldCheck,
  User,
  UserPen,
  Tags,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { actingFor, hasRight, type Context } from '@core/account/sessions/session';
import type { Right } from '@core/contract/rights';
import { Card } from '@/components/ui/card';
import { IconTile } from '@/components/ui/icon-tile';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { useSession } from '@/hooks/session';

interface Place {
  to: string;
  label: string;
  detail: string;
  icon: LucideIcon;
}

const PROFILE: Place = {
  to: '/profile',
  label: 'Profile',
  detail: 'Your email, user ID and role',
  icon: User,
};

const EDIT_PROFILE: Place = {
  to: '/profile/edit',
  label: 'Edit profile',
  detail: 'Your name, picture and professional details',
  icon: UserPen,
};

const SECURITY: Place = {
  to: '/settings/security',
  label: 'Security',
  detail: 'Two-step login, and where you are logged in',
  icon: LockKeyhole,
};

const FAMILY: Place = {
  to: '/family',
  label: 'Family and carers',
  detail: 'Who acts for whom',
  icon: Users,
};

const OWN: Record<Context['kind'], Place[]> = {
  operator: [PROFILE],
  provider: [PROFILE, EDIT_PROFILE],
  staff: [PROFILE, EDIT_PROFILE],
  patient: [
    PROFILE,
    {
      to: '/intake/general-information',
      label: 'Name and contact details',
      detail: 'How your practices know and reach you',
      icon: UserPen,
    },
    {
      to: '/practices',
      label: 'My practices',
      detail: 'Who your record is shared with',
      icon: Building2,
    },
    FAMILY,
  ],
};

const OF_PRACTICE: (Place & { right: Right })[] = [
  {
    to: '/practice',
    label: 'Practice and branches',
    detail: 'Name, logo, addresses and time zones',
    icon: Building2,
    right: 'manage-practice',
  },
  {
    to: '/staff',
    label: 'Staff',
    detail: 'Invitations, requests to join and access',
    icon: Users,
    right: 'manage-staff',
  },
  {
    to: '/roles',
    label: 'Roles',
    detail: 'Who may see and do what',
    icon: ShieldCheck,
    right: 'manage-roles',
  },
  {
    ...SECURITY,
    label: 'Login rules',
    detail: 'Require two-step login, and log out idle staff',
    right: 'manage-practice',
  },
  {
    to: '/visit-types',
    label: 'Visit types and booking',
    detail: 'What can be booked, the public page, and the notice that you need',
    icon: CalendarCog,
    right: 'manage-practice',
  },
  {
    to: '/fees',
    label: 'Fees and payments',
    detail: 'What patients are charged for services, products, packages and missed visits',
    icon: Tags,
    right: 'patient-billing',
  },
  {
    to: '/settings/guardians',
    label: 'Guardians',
    detail: 'The age at which a parent’s access ends',
    icon: Users,
    right: 'manage-practice',
  },
  {
    to: '/form-builder',
    label: 'Forms and consents',
    detail: 'Build, import and publish what patients fill in and sign',
    icon: ClipboardCheck,
    right: 'edit-charts',
  },
  {
    to: '/form-settings',
    label: 'Intake and urgent help',
    detail: 'The sections that you ask for, and what a patient in danger is told',
    icon: ClipboardList,
    right: 'manage-practice',
  },
  {
    to: '/interaction-rules',
    label: 'Interaction rules',
    detail: 'Your own warnings about medications and supplements',
    icon: ShieldAlert,
    right: 'edit-charts',
  },
  {
    to: '/api-keys',
    label: 'API keys',
    detail: 'Let other software read your records',
    icon: KeyRound,
    right: 'manage-practice',
  },
];

function Places({
  title,
  description,
  places,
}: {
  title: string;
  description: string;
  places: Place[];
}): ReactNode {
  if (places.length === 0) return null;
  return (
    <Card flush title={title} description={description}>
      <LinkList>
        {places.map(({ to, label, detail, icon }) => (
          <LinkRow key={to} to={to} lead={<IconTile icon={icon} />} detail={detail}>
            <span className="font-medium">{label}</span>
          </LinkRow>
        ))}
      </LinkList>
    </Card>
  );
}

export function SettingsLinks(): ReactNode {
  const { user, context } = useSession();
  return (
    <>
      <Places
        title="Your account"
        description={user.email}
        places={[...(actingFor(context) ? [PROFILE, FAMILY] : OWN[context.kind]), SECURITY]}
      />
      {context.kind === 'staff' && (
        <Places
          title="Your practice"
          description={context.practice.name}
          places={OF_PRACTICE.filter(({ right }) => hasRight(context, right))}
        />
      )}
    </>
  );
}
