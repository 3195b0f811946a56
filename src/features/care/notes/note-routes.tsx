import { NotebookPen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';
import type { Note } from '@core/care/notes/contract';
import { SOAP, type Soap } from '@core/care/notes/note';
import { getNote, listNotes, startNote } from '@core/care/notes/use-cases';
import { codesOf } from '@core/rules/choice';
import { formatDate } from '@core/time/format';
import { LoadedDraft } from '@/components/care/loaded-draft';
import { useMayWrite } from '@/components/care/may-write';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { NotFound } from '@/components/ui/not-found';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { useAddressFilters } from '@/hooks/address-filters';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';
import { NoteEditor } from './note-editor';
import { NoteView } from './note-view';

function NoteRow({ note }: { note: Note }): ReactNode {
  const { isOwn, pathTo } = useRecord();
  const { id, content, authorName, practiceName, signedAt, isShared } = note;
  const status = signedAt ? (
    <Badge tone={isShared ? 'info' : 'neutral'}>{isShared ? 'Shared' : 'Not shared'}</Badge>
  ) : (
    <Badge tone="warning">Draft</Badge>
  );
  return (
    <LinkRow
      to={pathTo(`/notes/${id}`)}
      detail={<span className="line-clamp-1">{content.assessment || content.subjective}</span>}
      trail={!isOwn && status}
    >
      <span className="font-medium">{formatDate(content.date)}</span> ·{' '}
      {isOwn ? `${authorName}, ${practiceName}` : authorName}
      {note.isImported && ' · Imported'}
    </LinkRow>
  );
}

function NoteList(): ReactNode {
  const [{ patientId, isOwn, pathTo }, { page }, today] = [
    useRecord(),
    useAddressFilters(),
    useToday(),
  ];
  const [start, navigate] = [useAction(startNote), useOnward()];
  const notes = useRead(listNotes, { patientId, page }, { keepPrevious: true });
  const write = useMayWrite() && (
    <ActionButton
      variant="primary"
      action={async () =>
        navigate(
          pathTo(`/notes/${(await start.mutateAsync({ patientId, body: { date: today } })).id}`),
        )
      }
    >
      <Plus size={16} aria-hidden /> Write a note
    </ActionButton>
  );
  return (
    <Page title="Visit notes" actions={write}>
      <PagedList
        query={notes}
        inCard
        empty={
          <EmptyState icon={NotebookPen} title="No visit notes">
            {isOwn
              ? 'Notes that your clinicians share with you appear here.'
              : 'Each visit’s note is kept here.'}
          </EmptyState>
        }
      >
        {(loaded) => (
          <LinkList>
            {loaded.data.map((note) => (
              <NoteRow key={note.id} note={note} />
            ))}
          </LinkList>
        )}
      </PagedList>
    </Page>
  );
}

function describeNote(content: Soap): string {
  return codesOf(SOAP)
    .filter((section) => content[section].trim())
    .map((section) => `${SOAP[section]}: ${content[section]}`)
    .join('\n\n');
}

function NotePage(): ReactNode {
  const [{ noteId = '' }, { patientId }, mayWrite] = [useParams(), useRecord(), useMayWrite()];
  return (
    <LoadedDraft
      id={noteId}
      describe={describeNote}
      query={useRead(getNote, { patientId, noteId }, { cache: 'never' })}
    >
      {(note) =>
        !note.signedAt && mayWrite ? (
          <NoteEditor key={note.id} note={note} />
        ) : (
          <NoteView key={note.id} note={note} />
        )
      }
    </LoadedDraft>
  );
}

export function NoteRoutes(): ReactNode {
  return (
    <Routes>
      <Route index element={<NoteList />} />
      <Route path=":noteId" element={<NotePage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
