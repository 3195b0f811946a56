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
};

export type ListField = keyof typeof HEADINGS;

const FIELDS = new Map(
  (Object.keys(HEADINGS) as ListField[]).flatMap((field) =>
    HEADINGS[field].map((heading) => [heading, field] as const),
  ),
);

function keysOf(heading: string): string[] {
  const folded = foldForSearch(heading);
  // A remark in brackets may be part of the name, as in "Sex (at birth)", or not, as in "DOB (optional)".
  return [folded, folded.replace(/\(.*\)/, '')]
    .map((name) => name.replace(/[^a-z]/g, ''))
    .flatMap((key) => [
      key,
      key.replace(/^(patient|client)/, ''),
      key.replace(/^(patient|client)s?/, ''),
    ]);
}

function fieldOf(heading: string): ListField | undefined {
  const fields = keysOf(heading).flatMap((key) => FIELDS.get(key) ?? []);
  return fields[0];
}

/** The field of each column. A bare "Sex" gives way to a column for the gender. */
export function fieldsOf(header: string[]): (ListField | undefined)[] {
  const fields = header.map(fieldOf);
  const isBare = (heading: string): boolean =>
    fieldOf(heading) === 'gender' && keysOf(heading).includes('sex');
  const hasGender = header.some((heading, at) => fields[at] === 'gender' && !isBare(heading));
  return header.map((heading, at) => (hasGender && isBare(heading) ? undefined : fields[at]));
}
