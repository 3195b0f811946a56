import * as z from 'zod/mini';
import { demographics } from '../sections/general-information';

/** How a patient stands with one practice. */
export const PATIENT_STATUSES = {
  active: 'Active',
  invited: 'Invited',
  'no-login': 'No login',
  deleted: 'Account deleted',
} as const;

export type PatientStatus = keyof typeof PATIENT_STATUSES;

export const newChartForm = z
  .extend(
    z.partial(demographics, {
      middleName: true,
      gender: true,
      genderOther: true,
      email: true,
      phone: true,
    }),
    {
      invite: z.optional(z.boolean()),
    },
  )
  .check(
    z.refine(({ invite, email }) => !invite || Boolean(email), {
      path: ['email'],
      error: 'Enter an email address to send the invitation to',
    }),
  );
