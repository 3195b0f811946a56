import { and, desc, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { Note } from '@core/care/notes/contract';
import { toPage, type Page, type PageRequest } from '@core/contract/paging';
import { isAmong, sliceOf, type Slice } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { noteAddenda, notes } from '@server/db/schema/care';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { pairOf, proxyOf, type Pair, type RecordScope } from '@server/http/scope';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

interface Which {
  id?: string;
  appointmentId?: string;
  status?: 'signed';
}

function isAskedFor(given: Given<Pair & Which>, isProxy: boolean): SQL | undefined {
  return and(
    ownedAndShown(notes, given),
    isNull(notes.discardedAt),
    given.practiceId ? undefined : and(isNotNull(notes.signedAt), eq(notes.isShared, true)),
    isProxy ? eq(notes.isKeptFromGuardians, false) : undefined,
    given.id ? eq(notes.id, given.id) : undefined,
    given.appointmentId ? eq(notes.appointmentId, given.appointmentId) : undefined,
    given.status && isNotNull(notes.signedAt),
  );
}

const selectNotes = prepared((db, given: Given<Pair & Which & Slice>, isProxy: boolean) =>
  db
    .select({ note: notes, practiceName: practices.name })
    .from(notes)
    .innerJoin(practices, eq(practices.id, notes.practiceId))
    .where(isAskedFor(given, isProxy))
    .orderBy(desc(notes.date), desc(notes.createdAt), notes.id)
    .limit(given.limit)
    .offset(given.offset),
);

const selectAddenda = prepared((db, { noteIds }: Given<{ noteIds: string[] }>) =>
  db
    .select()
    .from(noteAddenda)
    .where(isAmong(noteAddenda.noteId, noteIds))
    .orderBy(noteAddenda.position),
);

function isByProxy({ caller }: RecordScope): boolean {
  return Boolean(proxyOf(caller));
}

async function select(
  db: Database,
  scope: RecordScope,
  which: Which,
  request: PageRequest = { page: 1, pageSize: 1 },
): Promise<Note[]> {
  const given = { ...pairOf(scope), ...which, ...sliceOf(request) };
  const rows = await selectNotes(db, given, isByProxy(scope));
  const addenda = await selectAddenda(db, { noteIds: rows.map(({ note }) => note.id) });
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
  const [note] = await select(db, scope, { id });
  if (!note) throw notFound();
  return note;
}

export async function readNotes(
  db: Database,
  scope: RecordScope,
  request: PageRequest & { status?: 'signed' },
): Promise<Page<Note>> {
  const { status } = request;
  const total = await db.$count(notes, isAskedFor({ ...pairOf(scope), status }, isByProxy(scope)));
  return toPage(await select(db, scope, { status }, request), total, request);
}

export async function findNoteOfVisit(
  db: Database,
  scope: RecordScope,
  appointmentId: string,
): Promise<Note | undefined> {
  return (await select(db, scope, { appointmentId }))[0];
}
