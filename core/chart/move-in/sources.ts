import { RIGHTS, type Right } from '@core/contract/rights';

interface SourceFacts {
  label: string;
  /** What the file must be, for the person who is about to choose it. */
  needs: string;
  /** Beside the right to edit patients, which every import takes. */
  rights: Right[];
}

const BY_ID = 'A CSV or Excel file with the patient’s id in the old system';
const CLINICAL: Right[] = ['view-charts', 'edit-charts'];

/** What can be imported, in the order in which a practice does it. The keys are stored. */
export const SOURCES = {
  patients: {
    label: 'Patients',
    needs:
      'A CSV or Excel file with names and dates of birth. Include the id in the old system, by which the other files find each chart.',
    rights: [],
  },
  appointments: {
    label: 'Appointments',
    needs: `${BY_ID}, the date and time, and the provider.`,
    rights: ['view-appointments', 'manage-appointments'],
  },
  medications: {
    label: 'Medications',
    needs: `${BY_ID} and the medication’s name. It may have a dose, dates and a status.`,
    rights: CLINICAL,
  },
  allergies: {
    label: 'Allergies',
    needs: `${BY_ID} and the allergen. It may have a reaction, a severity and a status.`,
    rights: CLINICAL,
  },
  problems: {
    label: 'Problems',
    needs: `${BY_ID} and the problem’s name. It may have an ICD-10-CM code, dates and a status.`,
    rights: CLINICAL,
  },
  notes: {
    label: 'Past notes',
    needs: `${BY_ID}, and each note’s date, author and text.`,
    rights: CLINICAL,
  },
  balances: {
    label: 'Opening balances',
    needs: `${BY_ID} and the amount that each owes. A credit is negative, or in parentheses.`,
    rights: ['patient-billing'],
  },
  documents: {
    label: 'Documents',
    needs:
      'A zip archive of PDFs, pictures, Word files or C-CDA files. Each folder or file is named with the patient’s id in the old system, or with their name and date of birth.',
    rights: CLINICAL,
  },
  'own-export': {
    label: 'A whole practice from Throughline',
    needs:
      'The zip that Export the whole practice made, as it is. It brings the charts, the calendar, billing and files.',
    rights: [...RIGHTS],
  },
} satisfies Record<string, SourceFacts>;

export type SourceKey = keyof typeof SOURCES;

export function mayImport(source: SourceKey, held: readonly Right[]): boolean {
  const { rights }: SourceFacts = SOURCES[source];
  return held.includes('edit-patients') && rights.every((right) => held.includes(right));
}
