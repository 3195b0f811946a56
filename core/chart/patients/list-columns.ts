import { foldForSearch } from '@core/people/name';

/** The headings under which other systems export each field, without case, spaces or punctuation. */
const HEADINGS = {
  firstName: ['firstname', 'first', 'givenname', 'givennames', 'given', 'forename', 'fname'],
  middleName: ['middlename', 'middlenames', 'middle', 'middleinitial', 'mi'],
  lastName: ['lastname', 'last', 'surname', 'familyname', 'family', 'lname'],
  fullName: ['name', 'fullname', 'patient', 'client'],
  birthDate: ['dateofbirth', 'birthdate', 'dob', 'birthday', 'born'],
  // Other systems put a legal sex or a gender under a bare "Sex", so that is no sex at birth.
  gender: ['gender', 'genderidentity', 'sex'],
  sex: [
    'sexatbirth',
    'birthsex',
    'sexassignedatbirth',
    'assignedsexatbirth',
    'assignedsex',
    'natalsex',
  ],
  email: ['email', 'emailaddress', 'mail'],
  phone: [
    'phone',
    'phonenumber',
    'telephone',
    'tel',
    'mobile',
    'mobilephone',
    'mobilenumber',
    'cell',
    'cellphone',
    'homephone',
    'primaryphone',
  ],
  preferredName: [
    'preferredname',
    'preferredfirstname',
    'nickname',
    'goesby',
    'chosenname',
    'nametouse',
  ],
  pronouns: ['pronouns', 'pronoun', 'preferredpronouns'],
  secondPhone: [
    'secondphone',
    'secondaryphone',
    'phone2',
    'otherphone',
    'alternatephone',
    'altphone',
    'workphone',
  ],
  line1: [
    'address',
    'address1',
    'addressline1',
    'street',
    'street1',
    'streetaddress',
    'homeaddress',
    'mailingaddress',
    'postaladdress',
  ],
  line2: ['address2', 'addressline2', 'street2', 'apt', 'apartment', 'aptsuite', 'suite'],
  city: ['city', 'town', 'towncity', 'citytown'],
  state: ['state', 'province', 'stateprovince'],
  postalCode: ['zip', 'zipcode', 'postalcode', 'postcode', 'zippostalcode'],
  country: ['country'],
  emergencyContactName: ['emergencycontact', 'emergencycontactname', 'emergencyname'],
  emergencyContactRelation: [
    'emergencycontactrelation',
    'emergencycontactrelationship',
    'emergencyrelationship',
  ],
  emergencyContactPhone: ['emergencycontactphone', 'emergencycontactnumber', 'emergencyphone'],
  pharmacy: ['pharmacy', 'pharmacyname', 'preferredpharmacy'],
  pharmacyPhone: ['pharmacyphone'],
  pharmacyAddress: ['pharmacyaddress'],
  insurer: [
    'insurance',
    'insurer',
    'insurancecompany',
    'insurancecarrier',
    'insurancename',
    'insuranceprovider',
    'primaryinsurance',
    'payer',
  ],
  memberId: ['memberid', 'insuranceid', 'insurancememberid', 'subscriberid', 'policynumber'],
  groupNumber: ['groupnumber', 'groupid', 'groupno', 'insurancegroup', 'insurancegroupnumber'],
  holder: ['policyholder', 'policyholdername', 'subscribername'],
  tags: ['tags', 'tag', 'labels'],
};

export type ListField = keyof typeof HEADINGS;

export const LIST_LABELS: Record<ListField, string> = {
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  fullName: 'Whole name',
  birthDate: 'Date of birth',
  gender: 'Gender',
  sex: 'Sex at birth',
  email: 'Email',
  phone: 'Phone',
  preferredName: 'Preferred name',
  pronouns: 'Pronouns',
  secondPhone: 'Second phone',
  line1: 'Street address',
  line2: 'Address, second line',
  city: 'City',
  state: 'State',
  postalCode: 'Postal code',
  country: 'Country',
  emergencyContactName: 'Emergency contact',
  emergencyContactRelation: 'Emergency contact’s relation',
  emergencyContactPhone: 'Emergency contact’s phone',
  pharmacy: 'Pharmacy',
  pharmacyPhone: 'Pharmacy’s phone',
  pharmacyAddress: 'Pharmacy’s address',
  insurer: 'Insurer',
  memberId: 'Member ID',
  groupNumber: 'Group number',
  holder: 'Policy holder',
  tags: 'Tags',
};

const FIELDS = new Map(
  (Object.keys(HEADINGS) as ListField[]).flatMap((field) =>
    HEADINGS[field].map((heading) => [heading, field] as const),
  ),
);

/** The ways to read a heading. With `isWhole`, “Patient ID” is not also “ID”. */
export function keysOf(heading: string, { isWhole = false } = {}): string[] {
  const folded = foldForSearch(heading).replace('#', 'number');
  // A remark in brackets may be part of the name, as in "Sex (at birth)", or not, as in "DOB (optional)".
  return (
    [folded, folded.replace(/\(.*\)/, '')]
      // A number tells "Address 2" from "Address", and means nothing in "Email 1".
      .flatMap((name) => [name.replace(/[^a-z\d]/g, ''), name.replace(/[^a-z]/g, '')])
      .flatMap((key) =>
        isWhole
          ? key
          : [key, key.replace(/^(patient|client)/, ''), key.replace(/^(patient|client)s?/, '')],
      )
  );
}

/** Parts of one policy, pharmacy or emergency contact, of which a chart holds only the first. */
const OF_THE_FIRST = /^(?:insurer|memberId|groupNumber|holder|pharmacy|emergencyContact)/;

function fieldOf(heading: string): ListField | undefined {
  // "Phone (emergency)" and "Email (parent)" are not the patient's.
  if (/\(.*(emergency|parent|guardian|pharmacy|spouse).*\)/i.test(heading)) return undefined;
  const [field] = keysOf(heading).flatMap((key) => FIELDS.get(key) ?? []);
  // "Member ID 2" would fill a blank beside the first policy's insurer.
  const isAnother = OF_THE_FIRST.test(field ?? '') && /[2-9]|second|tertiary/i.test(heading);
  return isAnother ? undefined : field;
}

/** The field of each column. A bare "Sex" gives way to a column for the gender. */
export function fieldsOf(header: string[]): (ListField | undefined)[] {
  const fields = header.map(fieldOf);
  const isBare = (heading: string): boolean =>
    fieldOf(heading) === 'gender' && keysOf(heading).includes('sex');
  const hasGender = header.some((heading, at) => fields[at] === 'gender' && !isBare(heading));
  return header.map((heading, at) => (hasGender && isBare(heading) ? undefined : fields[at]));
}
