import { FileUp } from 'lucide-react';
import { chartReaders, staffWith, thePatient } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { DocumentChanges } from './document-changes';

const DocumentRoutes = lazyScreen(async () => (await import('./document-routes')).DocumentRoutes);

export const documentsSlice: Slice = {
  recordScreens: [{ path: 'documents/*', element: <DocumentRoutes />, shownTo: chartReaders }],
  tabs: [
    { to: '/documents', label: 'Documents', under: 'history', shownTo: chartReaders, order: 50 },
  ],
  actions: [
    {
      label: 'Add a document',
      icon: FileUp,
      shownTo: thePatient,
      opens: '/documents/new',
      keywords: 'new upload',
    },
  ],
  chartActions: [
    {
      label: 'Add a document',
      icon: FileUp,
      shownTo: staffWith('edit-charts'),
      opens: ({ id }) => `/patients/${id}/documents/new`,
      keywords: 'new upload',
    },
  ],
  cards: [{ element: <DocumentChanges />, shownTo: chartReaders, at: { changes: 60 } }],
};
