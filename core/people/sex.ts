/** As assigned at birth. Equations go by this, and never by the gender. */
export const SEXES = {
  female: 'Female',
  male: 'Male',
  intersex: 'Intersex',
  undisclosed: 'Prefer not to say',
} as const;

export type Sex = keyof typeof SEXES;

export function describeSex({ sex }: { sex: Sex | null }): string | null {
  return sex && SEXES[sex];
}
