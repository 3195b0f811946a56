import * as z from 'zod/mini';
import { oneOf } from '../rules/choice';
import { birthDate } from '../rules/date';
import { optionalEmail } from '../rules/email';
import { optionalPatientName, optionalPhone, patientName } from '../rules/person';
import { line } from '../rules/text';
import { GENDERS } from './gender';
import { SEXES } from './sex';

/** The fields that also identify a patient in lists and on the chart's banner. */
export const demographics = z.object({
  firstName: patientName,
  middleName: optionalPatientName,
  lastName: patientName,
  birthDate,
  gender: z.nullable(oneOf(GENDERS)),
  genderOther: line(),
  sex: z.nullable(oneOf(SEXES)),
  email: optionalEmail(),
  phone: optionalPhone,
  preferredName: optionalPatientName,
  pronouns: line(),
});

export type Demographics = z.output<typeof demographics>;

/** What a practice does not see of someone who withholds their general information. */
export const WITHHELD_DETAILS = {
  sex: null,
  email: null,
  phone: null,
  preferredName: null,
  pronouns: null,
} as const;

/** From stored answers, which may be older than some of the questions. */
export function demographicsIn(answers: object | undefined): Demographics {
  return demographics.parse({ sex: null, preferredName: null, pronouns: null, ...answers });
}
