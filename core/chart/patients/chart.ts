import * as z from 'zod/mini';
import { demographics } from '@core/people/demographics';

/** How a patient stands with one practice. */
export const PATIENT_STATUSES = {
  active: 'Active',
  invited: 'Invited',
  'no-login': 'No login',
  deleted: 'Account deleted',
  ended: 'Sharing ended',
  archived: 'Archived',
} as const;

export type PatientStatus = keyof typeof PATIENT_STATUSES;

/** A chart starts from a name and a birth date. */
export const chartDetails = z.partial(demographics, {
  middleName: true,
  gender: true,
  genderOther: true,
  sex: true,
  email: true,
  phone: true,
});

export const newChartForm = z.extend(chartDetails, { invite: z.optional(z.boolean()) }).check(
  z.refine(({ invite, email }) => !invite || Boolean(email), {
    path: ['email'],
    error: 'Enter an email address to send the invitation to',
  }),
);
