import * as z from 'zod/mini';
import { chartWith, reads, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { baseVersion, isKeptFromGuardians } from '@core/contract/record-shapes';
import { day, done, id, instant, repeatable } from '@core/contract/shapes';
import { editsOf } from '@core/editing/edits';
import { addendumForm, noteContent } from './note';

export const note = z.object({
  id,
  /** The booked visit that it was opened from, if any. */
  appointmentId: z.nullable(id),
  practiceName: z.string(),
  content: noteContent,
  version: z.number(),
  /** Who started a draft, and once it is signed who signed it. */
  authorName: z.string(),
  /** Whether the caller is that person, who alone chooses if the patient sees it. Of an imported note, all staff are. */
  isAuthor: z.boolean(),
  signedAt: z.nullable(instant),
  /** It came from another system, where `authorName` wrote it. `signedAt` is when it was imported. */
  isImported: z.boolean(),
  isShared: z.boolean(),
  isKeptFromGuardians: z.boolean(),
  addenda: z.array(z.object({ id, text: z.string(), authorName: z.string(), createdAt: instant })),
});

export type Note = z.output<typeof note>;

const unsignedNote = z.object({
  id,
  patientId: id,
  patientName: z.string(),
  date: day,
  authorName: z.string(),
});

export type UnsignedNote = z.output<typeof unsignedNote>;

export const isShared = z.boolean('Say whether the patient may see it');
const write = { access: chartWith('edit-charts'), response: note } as const;

const topic: Topic = {
  chapter: 'Care',
  introduction: 'Visit notes, care plans and templates.',
  subject: 'visit notes',
  isConfidential: true,
};

export const notes = endpoints(topic, {
  listNotes: {
    method: 'GET',
    path: '/charts/{patientId}/notes',
    summary: "Visit notes, newest first: a practice's own, or those shared with the patient",
    access: reads('chart'),
    query: z.object({
      status: z.optional(z.enum(['signed'], 'Choose signed')),
      page: pageNumber,
      pageSize,
    }),
    response: pageOf(note),
  },
  listUnsignedNotes: {
    method: 'GET',
    path: '/unsigned-notes',
    summary: "The caller's drafts, and those whose author can no longer sign, oldest first",
    access: staffWith('edit-charts'),
    query: z.object({ page: pageNumber, pageSize }),
    response: pageOf(unsignedNote),
  },
  getNote: {
    method: 'GET',
    path: '/charts/{patientId}/notes/{noteId}',
    summary: 'One note with its addenda',
    access: reads('chart'),
    response: note,
  },
  startNote: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/notes',
    summary: 'Start a draft',
    body: z.pick(noteContent, { date: true }),
  },
  editNote: {
    ...write,
    method: 'PUT',
    path: '/charts/{patientId}/notes/{noteId}',
    summary: 'Change fields of a draft. If one no longer says what `from` does, nothing is saved.',
    body: editsOf(noteContent),
  },
  discardNote: {
    ...write,
    method: 'DELETE',
    path: '/charts/{patientId}/notes/{noteId}',
    summary: 'Discard a draft',
    response: done,
  },
  signNote: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/notes/{noteId}/signature',
    summary: 'Sign the version that was read. The note never changes again.',
    body: z.object({
      version: baseVersion,
      isShared,
      isKeptFromGuardians: z.optional(isKeptFromGuardians),
    }),
  },
  shareNote: {
    ...write,
    method: 'PUT',
    path: '/charts/{patientId}/notes/{noteId}/sharing',
    summary: 'Show a note that one has signed to the patient, or hide it',
    body: z.object({ isShared }),
  },
  keepNote: {
    ...write,
    method: 'PUT',
    path: '/charts/{patientId}/notes/{noteId}/guardians',
    summary: 'Keep a note from guardians and carers, or let them see it as the patient does',
    body: z.object({ isKeptFromGuardians }),
  },
  addAddendum: {
    ...write,
    method: 'POST',
    path: '/charts/{patientId}/notes/{noteId}/addenda',
    summary: 'Add to a signed note. Whoever sees the note sees this too.',
    body: z.extend(addendumForm, repeatable),
  },
});
