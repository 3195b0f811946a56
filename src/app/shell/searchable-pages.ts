import { Plus, Settings, Upload, User } from 'lucide-react';
import { hasRight, type Context } from '@core/auth/session';
import { destinationsOf, type Destination } from './navigation';

const OWN: Destination[] = [
  { to: '/profile', label: 'Profile', icon: User },
  { to: '/settings', label: 'Settings', icon: Settings },
];

const ADDING_PATIENTS: Destination[] = [
  { to: '/patients/new', label: 'Add a patient', icon: Plus },
  { to: '/patients/import', label: 'Import patients', icon: Upload },
];

const ADDING_RESULTS: Destination[] = [
  { to: '/labs/new', label: 'Enter a lab result', icon: Plus },
  { to: '/labs/import', label: 'Import lab results', icon: Upload },
];

export function searchablePages(context: Context): Destination[] {
  if (context.kind === 'patient' && context.deletedAt) return destinationsOf(context);
  return [
    ...destinationsOf(context),
    ...(hasRight(context, 'edit-patients') ? ADDING_PATIENTS : []),
    ...(context.kind === 'patient' ? ADDING_RESULTS : []),
    ...OWN,
  ];
}
