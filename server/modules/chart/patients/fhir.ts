import type { ContactPoint, Patient } from '@medplum/fhirtypes';
import { WITHHELD_DETAILS, type Demographics } from '@core/people/demographics';
import type { Gender } from '@core/people/gender';
import type { Sex } from '@core/people/sex';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { some, US_CORE } from '@server/modules/record/kind/fhir-elements';

export const ADMINISTRATIVE_GENDERS: Record<Gender, NonNullable<Patient['gender']>> = {
  female: 'female',
  male: 'male',
  'non-binary': 'other',
  other: 'other',
  undisclosed: 'unknown',
};

const BIRTH_SEXES: Record<Sex, string> = {
  female: 'F',
  male: 'M',
  intersex: 'OTH',
  undisclosed: 'ASKU',
};

/** Name, birth date and gender identify a chart, so they cannot be withheld. The rest can. */
export function toPatient(
  { patientId, withheld }: Pick<RecordScope, 'patientId' | 'withheld'>,
  details: Demographics,
): Patient {
  const { firstName, middleName, lastName, birthDate, gender } = details;
  const { sex, email, phone } = isWithheld({ withheld }, 'general-information')
    ? WITHHELD_DETAILS
    : details;
  const telecom: ContactPoint[] = [
    { system: 'phone', value: phone ?? undefined },
    { system: 'email', value: email ?? undefined },
  ];
  return {
    resourceType: 'Patient',
    id: patientId,
    meta: { profile: [`${US_CORE}-patient`] },
    extension: sex ? [{ url: `${US_CORE}-birthsex`, valueCode: BIRTH_SEXES[sex] }] : undefined,
    identifier: [{ system: 'urn:ietf:rfc:3986', value: `urn:uuid:${patientId}` }],
    name: [{ family: lastName, given: middleName ? [firstName, middleName] : [firstName] }],
    telecom: some(telecom.filter(({ value }) => value)),
    gender: gender ? ADMINISTRATIVE_GENDERS[gender] : 'unknown',
    birthDate,
  };
}
