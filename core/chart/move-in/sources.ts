import type { Right } from '@core/contract/rights';

interface SourceFacts {
  label: string;
  /** What the file must be, for the person who is about to choose it. */
  needs: string;
  /** Beside the right to edit patients, which every import takes. */
  rights: Right[];
}

const CLINICAL: Right[] = ['view-charts', 'edit-charts'];

/** What can be imported, in the order in which a practice does it. The keys are stored. */
export const SOURCES = {
  documents: {
    label: 'Documents',
    needs:
      'A zip archive of PDFs, pictures, Word files or C-CDA files. Each folder or file is named with the patient’s id in the old system, or with their name and date of birth.',
    rights: CLINICAL,
  },
} satisfies Record<string, SourceFacts>;

export type SourceKey = keyof typeof SOURCES;

export function mayImport(source: SourceKey, held: readonly Right[]): boolean {
  const { rights }: SourceFacts = SOURCES[source];
  return held.includes('edit-patients') && rights.every((right) => held.includes(right));
}
