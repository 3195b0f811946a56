import { eq } from 'drizzle-orm';
import type { Note } from '@core/care/notes/contract';
import { BLANK_SOAP, SOAP, type NoteContent, type Soap } from '@core/care/notes/note';
import type { Edits } from '@core/editing/edits';
import { codesOf } from '@core/rules/choice';
import { only, type Database } from '@server/db/database';
import { noteAddenda, notes } from '@server/db/schema/care';
import { assertCurrent, conflict } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { untellProxies } from '@server/modules/practice/panel/recipients';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { edited } from '@server/modules/record/ownership/change-record';
import { readNote } from './read-notes';

// Every function here needs the record locked.

export async function readDraft(db: Database, scope: ChartScope, id: string): Promise<Note> {
  const note = await readNote(db, scope, id);
  if (note.signedAt)
    throw conflict(`${note.authorName} has signed this note. Add an addendum instead.`);
  return note;
}

async function readSigned(db: Database, scope: ChartScope, id: string): Promise<Note> {
  const note = await readNote(db, scope, id);
  if (!note.signedAt) throw conflict('This note has not been signed yet.');
  return note;
}

async function update(
  db: Database,
  scope: ChartScope,
  id: string,
  values: Partial<typeof notes.$inferInsert>,
): Promise<Note> {
  await db.update(notes).set(values).where(eq(notes.id, id));
  return readNote(db, scope, id);
}

function tellOfNote(
  backend: Backend,
  scope: ChartScope,
  { id, isKeptFromGuardians }: Note,
  what: string,
  now: Date,
): Promise<void> {
  return tellPatient(
    backend,
    { ...scope, isKeptFromGuardians },
    { what, link: `/notes/${id}`, action: 'Read the note' },
    now,
  );
}

export async function startNote(
  db: Database,
  scope: ChartScope,
  { date, appointmentId }: { date: string; appointmentId?: string },
  now: Date,
): Promise<Note> {
  const { patientId, practiceId } = scope;
  const row = {
    patientId,
    practiceId,
    date,
    appointmentId,
    ...BLANK_SOAP,
    version: 1,
    ...signatureOf(scope),
    createdAt: now,
  };
  return readNote(db, scope, only(await db.insert(notes).values(row).returning()).id);
}

export async function editNote(
  db: Database,
  scope: ChartScope,
  id: string,
  edits: Edits<NoteContent>,
): Promise<Note> {
  const { content, version } = await readDraft(db, scope, id);
  return update(db, scope, id, { ...edited(content, edits), version: version + 1 });
}

export function rewriteDraft(
  db: Database,
  scope: ChartScope,
  draft: Note,
  content: Soap,
): Promise<Note> {
  return update(db, scope, draft.id, { ...content, version: draft.version + 1 });
}

export async function discardNote(
  db: Database,
  scope: ChartScope,
  id: string,
  now: Date,
): Promise<void> {
  await readDraft(db, scope, id);
  await db.update(notes).set({ discardedAt: now }).where(eq(notes.id, id));
}

export async function signNote(
  backend: Backend,
  scope: ChartScope,
  id: string,
  signing: { version: number; isShared: boolean; isKeptFromGuardians?: boolean },
  now: Date,
): Promise<Note> {
  const draft = await readDraft(backend.db, scope, id);
  const { version, isShared, isKeptFromGuardians = draft.isKeptFromGuardians } = signing;
  assertCurrent(version, draft.version);
  if (codesOf(SOAP).every((section) => draft.content[section].trim() === ''))
    throw conflict('This note is empty.');
  const signed = { ...signatureOf(scope), signedAt: now, isShared, isKeptFromGuardians };
  const note = await update(backend.db, scope, id, signed);
  if (isShared) await tellOfNote(backend, scope, note, 'shared a visit note with you', now);
  return note;
}

export async function shareNote(
  backend: Backend,
  scope: ChartScope,
  id: string,
  isShared: boolean,
  now: Date,
): Promise<Note> {
  const note = await readSigned(backend.db, scope, id);
  if (!note.isAuthor)
    throw conflict(
      `Only ${note.authorName}, who signed this note, chooses whether the patient sees it.`,
    );
  if (isShared && !note.isShared)
    await tellOfNote(backend, scope, note, 'shared a visit note with you', now);
  return update(backend.db, scope, id, { isShared });
}

export async function keepNote(
  db: Database,
  scope: ChartScope,
  id: string,
  isKeptFromGuardians: boolean,
): Promise<Note> {
  const note = await readNote(db, scope, id);
  if (isKeptFromGuardians) await untellProxies(db, scope.patientId, `/notes/${note.id}`);
  return update(db, scope, id, { isKeptFromGuardians });
}

export async function addAddendum(
  backend: Backend,
  scope: ChartScope,
  id: string,
  { id: addendumId, text }: { id?: string; text: string },
  now: Date,
): Promise<Note> {
  const { db } = backend;
  const note = await readSigned(db, scope, id);
  const { addenda, isShared } = note;
  if (addenda.some((each) => each.id === addendumId?.toLowerCase() && each.text === text))
    return readNote(db, scope, id);
  const added = await db
    .insert(noteAddenda)
    .values({
      id: addendumId,
      noteId: id,
      position: addenda.length + 1,
      text,
      ...signatureOf(scope),
      createdAt: now,
    })
    .onConflictDoNothing({ target: noteAddenda.id })
    .returning();
  if (added.length === 0) throw conflict('Another addendum has this id. Nothing was added.');
  if (isShared) await tellOfNote(backend, scope, note, 'added to a visit note', now);
  return readNote(db, scope, id);
}
