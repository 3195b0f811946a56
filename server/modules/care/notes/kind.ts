import { isNull } from 'drizzle-orm';
import type { Note } from '@core/care/notes/contract';
import { noteAddenda, notes } from '@server/db/schema/care';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind, Viewing } from '@server/modules/record/kind/kind';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { everyPage } from '@server/modules/record/kind/viewing';
import { toDocumentReference } from './fhir';
import { noteRoutes } from './note-routes';
import { readNotes } from './read-notes';

async function readSigned({ db, scope }: Viewing): Promise<Note[]> {
  const all = await everyPage((request) => readNotes(db, scope, request));
  return all.filter(({ signedAt }) => signedAt !== null);
}

function toExport(signed: Note[]): Exported {
  return {
    tables: {
      'notes.csv': csvTable(signed, {
        Date: ({ content }) => content.date,
        Practice: ({ practiceName }) => practiceName,
        'Signed by': ({ authorName }) => authorName,
        'Signed at': ({ signedAt }) => signedAt,
        'Shared with the patient': ({ isShared }) => (isShared ? 'Yes' : 'No'),
        Subjective: ({ content }) => content.subjective,
        Objective: ({ content }) => content.objective,
        Assessment: ({ content }) => content.assessment,
        Plan: ({ content }) => content.plan,
        Addenda: ({ addenda }) =>
          addenda
            .map(({ authorName, createdAt, text }) => `${authorName}, ${createdAt}: ${text}`)
            .join('\n\n'),
        Imported: ({ isImported }) => (isImported ? 'Yes' : 'No'),
      }),
    },
  };
}

export const notesKind = {
  owner: 'practice',
  root: notes,
  tables: [notes, noteAddenda],
  routes: noteRoutes,
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [notes]),
  join: (joining) => moveRows(joining, notes),
  entries: entriesIn(notes, {
    what: 'Note',
    name: notes.authorName,
    date: notes.date,
    where: isNull(notes.discardedAt),
  }),
  unjoin: (unjoining) => returnRows(unjoining, notes),
  close: null,
  read: readSigned,
  omissions: () => [],
  toExport,
  toFhir: (signed, { scope }) => signed.map((note) => toDocumentReference(scope.patientId, note)),
  changes: null,
  timeline: null,
} satisfies Kind<Note[]>;
