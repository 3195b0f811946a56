import * as z from 'zod/mini';
import type { ImportedField } from '@core/care/imported/contract';
import { contactDetails } from '@core/people/contact';
import { demographics } from '@core/people/demographics';
import { line } from '@core/rules/text';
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

const knownOfPatient = z.extend(chartDetails, {
  ...z.partial(contactDetails).shape,
  tags: z.optional(tags),
  /** Their id in the old system, which is unique in a practice. */
  oldId: z.optional(line()),
});

/** What another system's list may hold of a patient. Any other field is kept on the chart as imported text. */
export const importedPatient = z.looseObject(knownOfPatient.shape);

export type ImportedPatient = z.output<typeof importedPatient>;

/** A patient as a chart starts. */
export interface Newcomer {
  person: Omit<z.output<typeof knownOfPatient>, 'oldId'>;
  oldId: string | null;
  fields: ImportedField[];
}

export function toNewcomer(given: ImportedPatient): Newcomer {
  const { oldId = null, ...person } = knownOfPatient.parse(given);
  const fields = Object.entries(given).flatMap(([label, value]) =>
    Object.hasOwn(knownOfPatient.shape, label) || (value ?? '') === ''
      ? []
      : { label, text: typeof value === 'string' ? value : JSON.stringify(value) },
  );
  return { person, oldId, fields };
}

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
