export const RIGHTS = [
  'view-patients',
  'edit-patients',
  'view-charts',
  'edit-charts',
  'review-labs',
  'view-appointments',
  'manage-appointments',
  'messages',
  'manage-staff',
  'manage-roles',
  'manage-practice',
  'manage-billing',
  'view-audit-log',
  'patient-billing',
] as const;

export type Right = (typeof RIGHTS)[number];
