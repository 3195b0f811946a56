import { and, desc, eq, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { Note } from '@core/care/notes/contract';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import type { Database } from '@server/db/database';
import { noteAddenda, notes } from '@server/db/schema/care';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { proxyOf, type RecordScope } from '@server/http/scope';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

function shownTo(scope: RecordScope): SQL | undefined {
  return and(
    ownedAndShown(notes, scope),
    isNull(notes.discardedAt),
    scope.practiceId ? undefined : and(isNotNull(notes.signedAt), eq(notes.isShared, true)),
    proxyOf(scope.caller) && eq(notes.isKeptFromGuardians, false),
  );
}

async function select(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
  where?: SQL,
): Promise<Note[]> {
  const rows = await db
    .select({ note: notes, practiceName: practices.name })
    .from(notes)
    .innerJoin(practices, eq(practices.id, notes.practiceId))
    .where(and(shownTo(scope), where))
    .orderBy(desc(notes.date), desc(notes.createdAt), notes.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const addenda = await db
    .select()
    .from(noteAddenda)
    .where(
      inArray(
        noteAddenda.noteId,
        rows.map(({ note }) => note.id),
      ),
    )
    .orderBy(noteAddenda.position);
  return rows.map(({ note, practiceName }) => {
    const { id, date, subjective, objective, assessment, plan, version, authorName, isShared } =
      note;
    return {
      id,
      appointmentId: note.appointmentId,
      practiceName,
      content: { date, subjective, objective, assessment, plan },
      version,
      authorName,
      isAuthor:
        scope.practiceId !== null && (note.isImported || note.authorId === scope.caller.accountId),
      signedAt: note.signedAt?.toISOString() ?? null,
      isImported: note.isImported,
      isShared,
      isKeptFromGuardians: note.isKeptFromGuardians,
      addenda: addenda
        .filter(({ noteId }) => noteId === id)
        .map((each) => ({
          id: each.id,
          text: each.text,
          authorName: each.authorName,
          createdAt: each.createdAt.toISOString(),
        })),
    };
  });
}

export async function readNote(db: Database, scope: RecordScope, id: string): Promise<Note> {
  const [note] = await select(db, scope, { page: 1, pageSize: 1 }, eq(notes.id, id));
  if (!note) throw notFound();
  return note;
}

export async function readNotes(
  db: Database,
  scope: RecordScope,
  request: PageRequest & { status?: 'signed' },
): Promise<Page<Note>> {
  const where = request.status && isNotNull(notes.signedAt);
  const total = await db.$count(notes, and(shownTo(scope), where));
  return toPage(await select(db, scope, request, where), total, request);
}

export async function findNoteOfVisit(
  db: Database,
  scope: RecordScope,
  appointmentId: string,
): Promise<Note | undefined> {
  const ofVisit = eq(notes.appointmentId, appointmentId);
  return (await select(db, scope, { page: 1, pageSize: 1 }, ofVisit))[0];
}
