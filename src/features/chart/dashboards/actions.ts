import {
  Building2,
  CalendarDays,
  CalendarPlus,
  ChartColumn,
  CircleHelp,
  ClipboardList,
  FileUp,
  LifeBuoy,
  Settings,
  ShieldCheck,
  UserPen,
  UserPlus,
  Users,
} from 'lucide-react';
import type { Right } from '@core/contract/rights';
import type { QuickAction } from './quick-actions';

export const OPERATOR_ACTIONS: QuickAction[] = [
  {
    to: '/admin/users',
    label: 'Manage Users',
    description: 'Find or disable an account',
    icon: Users,
  },
  {
    to: '/admin/practices',
    label: 'Practice Management',
    description: 'Find or disable a practice',
    icon: Building2,
  },
  {
    to: '/admin/analytics',
    label: 'System Analytics',
    description: 'The last twelve months',
    icon: ChartColumn,
  },
  {
    to: '/admin/tickets',
    label: 'Support Center',
    description: 'Answer and close tickets',
    icon: LifeBuoy,
  },
];

export const PATIENT_ACTIONS: QuickAction[] = [
  {
    to: '/visits',
    label: 'Visits',
    description: 'Request or cancel a visit',
    icon: CalendarDays,
  },
  {
    to: '/intake',
    label: 'Update health profile',
    description: 'History, medicines and habits',
    icon: ClipboardList,
  },
  {
    to: '/labs/import',
    label: 'Import results',
    description: 'From a file that a lab gave you',
    icon: FileUp,
  },
  {
    to: '/practices',
    label: 'Share my record',
    description: 'Join a practice with its ID',
    icon: Building2,
  },
];

/** The most used first. The last three need no right, so that every role has some. */
export const STAFF_ACTIONS: (QuickAction & { needs: Right[] })[] = [
  {
    to: '/patients/new',
    label: 'Add a patient',
    description: 'Start a chart and invite them',
    icon: UserPlus,
    needs: ['view-patients', 'edit-patients'],
  },
  {
    to: '/calendar?book=1',
    label: 'Book a visit',
    description: 'Pick a provider and a time',
    icon: CalendarPlus,
    needs: ['view-patients', 'view-appointments', 'manage-appointments'],
  },
  {
    to: '/staff',
    label: 'Manage staff',
    description: 'Invite people and set their role',
    icon: Users,
    needs: ['manage-staff'],
  },
  {
    to: '/practice',
    label: 'Set up the practice',
    description: 'Its details and branches',
    icon: Building2,
    needs: ['manage-practice'],
  },
  {
    to: '/practice/import',
    label: 'Import a list',
    description: 'Patients from a CSV file',
    icon: FileUp,
    needs: ['view-patients', 'edit-patients'],
  },
  {
    to: '/calendar',
    label: 'Open the calendar',
    description: 'By provider and branch',
    icon: CalendarDays,
    needs: ['view-appointments'],
  },
  {
    to: '/roles',
    label: 'Manage roles',
    description: 'Choose who may do what',
    icon: ShieldCheck,
    needs: ['manage-roles'],
  },
  {
    to: '/profile/edit',
    label: 'Edit my profile',
    description: 'Name, picture and phone',
    icon: UserPen,
    needs: [],
  },
  {
    to: '/settings',
    label: 'Open settings',
    description: 'Change your password',
    icon: Settings,
    needs: [],
  },
  {
    to: '/help',
    label: 'Get help',
    description: 'Articles and support',
    icon: CircleHelp,
    needs: [],
  },
];
