import * as z from 'zod/mini';
import { contactDetails } from '@core/people/contact';
import { demographics } from '@core/people/demographics';
import { tags } from './tags';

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
  preferredName: true,
  pronouns: true,
});

/** What another system's list may hold of a patient. */
export const importedPatient = z.extend(chartDetails, {
  ...z.partial(contactDetails).shape,
  tags: z.optional(tags),
});

export type ImportedPatient = z.output<typeof importedPatient>;

/** Why someone is left out when many are invited at once. */
export const INVITATION_OBSTACLES = {
  'no-email': 'Has no email address',
  child: 'Is a child: give a guardian access, or invite them from their chart',
  'awaits-match': 'Booked online, and may have a chart already',
  'shared-email': 'Shares an email address with another adult or a guardian',
  'not-waiting': 'Has a login or an invitation already, or is archived',
} as const;

export type InvitationObstacle = keyof typeof INVITATION_OBSTACLES;

export const INVITED_AT_ONCE = 50;

export const newChartForm = z.extend(chartDetails, { invite: z.optional(z.boolean()) }).check(
  z.refine(({ invite, email }) => !invite || Boolean(email), {
    path: ['email'],
    error: 'Enter an email address to send the invitation to',
  }),
);
