import type {
  Address,
  ContactPoint,
  Extension,
  HumanName,
  Patient,
  PatientContact,
} from '@medplum/fhirtypes';
import { describeAddress, describePharmacy, type ContactDetails } from '@core/people/contact';
import { WITHHELD_DETAILS, type Demographics } from '@core/people/demographics';
import type { Gender } from '@core/people/gender';
import type { Sex } from '@core/people/sex';
import type { Database } from '@server/db/database';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { loadContactDetails } from '@server/modules/record/intake/contact-details';
import {
  coded,
  given,
  listed,
  some,
  TERMINOLOGY,
  US_CORE,
} from '@server/modules/record/kind/fhir-elements';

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

const PRONOUNS = 'http://hl7.org/fhir/StructureDefinition/individual-pronouns';

function phones(...numbers: (string | null | undefined)[]): ContactPoint[] {
  return numbers.flatMap((value) => (value ? { system: 'phone', value } : []));
}

function toAddresses({ address }: ContactDetails): Address[] | undefined {
  if (!address || !describeAddress(address)) return undefined;
  return [
    {
      use: 'home',
      line: some([address.line1, address.line2].flatMap((line) => given(line) ?? [])),
      city: given(address.city),
      state: given(address.state),
      postalCode: given(address.postalCode),
      country: given(address.country),
    },
  ];
}

function toContacts(details: ContactDetails): PatientContact[] {
  const { emergencyContactName: name, emergencyContactPhone: phone, pharmacy } = details;
  const contacts: PatientContact[] = [];
  if (name || phone)
    contacts.push({
      relationship: [
        coded(`${TERMINOLOGY}/v2-0131`, 'C', 'Emergency contact'),
        ...(listed(details.emergencyContactRelation, (text) => ({ text })) ?? []),
      ],
      name: name ? { text: name } : undefined,
      telecom: some(phones(phone)),
    });
  if (pharmacy && describePharmacy(pharmacy))
    contacts.push({
      relationship: [{ text: 'Pharmacy' }],
      organization: pharmacy.name ? { display: pharmacy.name } : undefined,
      telecom: some(phones(pharmacy.phone)),
      address: pharmacy.address ? { text: pharmacy.address } : undefined,
    });
  return contacts;
}

/** Name, birth date and gender identify a chart, so they cannot be withheld. The rest can. */
export function toPatient(
  { patientId, withheld }: Pick<RecordScope, 'patientId' | 'withheld'>,
  details: Demographics,
  answers: ContactDetails,
): Patient {
  const { firstName, middleName, lastName, birthDate, gender } = details;
  const isHidden = isWithheld({ withheld }, 'general-information');
  const { sex, email, phone, preferredName, pronouns } = isHidden ? WITHHELD_DETAILS : details;
  const contact = isHidden ? {} : answers;
  const extension: Extension[] = [];
  if (sex) extension.push({ url: `${US_CORE}-birthsex`, valueCode: BIRTH_SEXES[sex] });
  if (pronouns)
    extension.push({
      url: PRONOUNS,
      extension: [{ url: 'value', valueCodeableConcept: { text: pronouns } }],
    });
  const telecom = phones(phone, contact.secondPhone);
  if (email) telecom.push({ system: 'email', value: email });
  const name: HumanName[] = [
    { family: lastName, given: middleName ? [firstName, middleName] : [firstName] },
  ];
  if (preferredName) name.push({ use: 'nickname', given: [preferredName] });
  return {
    resourceType: 'Patient',
    id: patientId,
    meta: { profile: [`${US_CORE}-patient`] },
    extension: some(extension),
    identifier: [{ system: 'urn:ietf:rfc:3986', value: `urn:uuid:${patientId}` }],
    name,
    telecom: some(telecom),
    gender: gender ? ADMINISTRATIVE_GENDERS[gender] : 'unknown',
    birthDate,
    address: toAddresses(contact),
    contact: some(toContacts(contact)),
  };
}

export async function readFhirPatient(
  db: Database,
  scope: RecordScope,
  details: Demographics,
): Promise<Patient> {
  const contacts = await loadContactDetails(db, [scope.patientId]);
  return toPatient(scope, details, contacts.get(scope.patientId) ?? {});
}
