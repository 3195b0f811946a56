import { Upload } from 'lucide-react';
import { staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const ImportPage = lazyScreen(async () => (await import('./import-page')).ImportPage);
const RunPage = lazyScreen(async () => (await import('./run-page')).RunPage);

const shownTo = staffWith('edit-patients');

export const moveInSlice: Slice = {
  screens: [
    { path: 'practice/import', element: <ImportPage />, shownTo },
    { path: 'practice/import/:moveInId', element: <RunPage />, shownTo },
  ],
  settings: [
    {
      to: '/practice/import',
      label: 'Import patients and records',
      detail: 'Bring them in from another system',
      icon: Upload,
      under: 'data',
      shownTo,
      order: 30,
    },
  ],
};
