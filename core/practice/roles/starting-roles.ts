import { RIGHTS, type Right } from '@core/contract/rights';

interface StartingRole {
  name: string;
  description: string;
  rights: Right[];
  isOwner: boolean;
}

const FRONT_DESK: Right[] = [
  'view-patients',
  'edit-patients',
  'view-appointments',
  'manage-appointments',
];

export const STARTING_ROLES: readonly StartingRole[] = [
  {
    name: 'Owner',
    description: 'Runs the practice and can do everything in it.',
    rights: [...RIGHTS],
    isOwner: true,
  },
  {
    name: 'Clinician',
    description: 'Cares for patients: charts, lab results, visits and messages.',
    rights: [...FRONT_DESK, 'view-charts', 'edit-charts', 'review-labs', 'messages'],
    isOwner: false,
  },
  {
    name: 'Front desk',
    description: 'Names, contact details, appointments and billing. Nothing clinical.',
    rights: [...FRONT_DESK, 'patient-billing'],
    isOwner: false,
  },
];
