import { NotebookPen } from 'lucide-react';
import { listNotes } from '@core/care/notes/use-cases';
import { chartReaders, staffWith } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { LAST_SIGNED, LastNoteCard } from './last-note-card';
import { UnsignedNotesPart } from './unsigned-notes-part';

const NoteRoutes = lazyScreen(async () => (await import('./note-routes')).NoteRoutes);

const StartNoteDialog = lazyScreen(
  async () => (await import('./start-note-dialog')).StartNoteDialog,
);

export const notesSlice: Slice = {
  recordScreens: [{ path: 'notes/*', element: <NoteRoutes />, shownTo: chartReaders }],
  tabs: [
    {
      to: '/notes',
      label: 'Notes',
      ownLabel: 'Visit notes',
      under: 'visits',
      shownTo: chartReaders,
      order: 10,
    },
  ],
  chartActions: [
    {
      label: 'Start a note',
      icon: NotebookPen,
      shownTo: staffWith('edit-charts'),
      opens: (patient) => (onClose) => <StartNoteDialog patient={patient} onClose={onClose} />,
      keywords: 'new write',
    },
  ],
  cards: [
    { element: <UnsignedNotesPart />, shownTo: staffWith('edit-charts'), at: { inbox: 30 } },
    {
      element: <LastNoteCard />,
      shownTo: staffWith('view-charts'),
      at: { 'summary-main': 30, 'beside-note': 20 },
      reads: ({ patientId }) => [planRead(listNotes, { patientId, ...LAST_SIGNED })],
    },
  ],
};
