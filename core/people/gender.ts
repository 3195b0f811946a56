export const GENDERS = {
  female: 'Female',
  male: 'Male',
  'non-binary': 'Non-binary',
  other: 'Another description',
  undisclosed: 'Prefer not to say',
} as const;

export type Gender = keyof typeof GENDERS;

export function describeGender(person: {
  gender: Gender | null;
  genderOther: string | null;
}): string | null {
  if (person.gender === 'other') return person.genderOther ?? 'Other';
  return person.gender && GENDERS[person.gender];
}
