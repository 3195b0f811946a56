import { getImportedText } from '@core/care/imported/use-cases';
import { staffWith } from '@/components/slices/audience';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { ImportedCard } from './imported-card';

export const importedSlice: Slice = {
  cards: [
    {
      element: <ImportedCard />,
      shownTo: staffWith('view-patients'),
      at: { details: 70 },
      reads: ({ patientId }) => [planRead(getImportedText, { patientId })],
    },
  ],
};
