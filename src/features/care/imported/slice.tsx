import { staffWith } from '@/components/slices/audience';
import type { Slice } from '@/components/slices/slice';
import { ImportedCard } from './imported-card';

export const importedSlice: Slice = {
  cards: [{ element: <ImportedCard />, shownTo: staffWith('view-patients'), at: { details: 70 } }],
};
