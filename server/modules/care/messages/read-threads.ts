import {
  and,
  asc,
  count,
  desc,
  eq,
  exists,
  gt,
  isNull,
  not,
  or,
  type Placeholder,
  type SQL,
} from 'drizzle-orm';
import type { Conversation, ListedView, Thread } from '@core/care/messages/contract';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { files } from '@server/db/schema/accounts';
import { attachments, messages, threads } from '@server/db/schema/messages';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import {
  lacksRight,
  limitOf,
  proxyOf,
  type Caller,
  type RecordScope,
  type StaffScope,
} from '@server/http/scope';
import { findStaffWith } from '@server/modules/account/notifications/find-staff';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';

export interface Named {
  id: string;
  name: string;
}

export async function readAssignees(db: Database, practiceId: string): Promise<Named[]> {
  return (await findStaffWith(db, practiceId, 'messages')).map(({ id, name }) => ({ id, name }));
}

export function shownTo(scope: Omit<RecordScope, 'withheld'>): SQL | undefined {
  return and(
    ownedAndShown(threads, scope),
    proxyOf(scope.caller) && eq(threads.isKeptFromGuardians, false),
  );
}

function inInboxOf(db: Database, practiceId: string | Placeholder): SQL | undefined {
  const link = and(
    eq(careLinks.practiceId, practiceId),
    eq(careLinks.patientId, threads.patientId),
    eq(careLinks.status, 'active'),
  );
  return and(eq(threads.practiceId, practiceId), exists(db.select().from(careLinks).where(link)));
}

/** `viewer` is the practice that is looking, or null for the patient. */
async function select(
  db: Database,
  viewer: string | null,
  where: SQL | undefined,
  request: PageRequest,
  order: SQL = desc(threads.lastMessageAt),
): Promise<Thread[]> {
  const rows = await db
    .select({ thread: threads, patient: patients, practiceName: practices.name })
    .from(threads)
    .innerJoin(patients, eq(patients.id, threads.patientId))
    .innerJoin(practices, eq(practices.id, threads.practiceId))
    .where(where)
    .orderBy(order, threads.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  // Someone who has left or lost the right holds no conversation: it is everyone's again.
  const assignees = viewer ? await readAssignees(db, viewer) : [];
  return rows.map(({ thread, patient, practiceName }) => ({
    id: thread.id,
    subject: thread.subject,
    patientId: viewer ? patient.id : (patient.copyOf ?? patient.id),
    patientName: fullName(patient),
    practiceName,
    isOpen: patient.deletedAt === null,
    isKeptFromGuardians: thread.isKeptFromGuardians,
    lastMessageAt: thread.lastMessageAt.toISOString(),
    unread: viewer ? thread.unreadByPractice : thread.unreadByPatient,
    needsReply: viewer ? thread.needsReply : null,
    assignee: assignees.find(({ id }) => id === thread.assigneeId) ?? null,
  }));
}

export async function readThreads(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
): Promise<Page<Thread>> {
  const where = shownTo(scope);
  return toPage(
    await select(db, scope.practiceId, where, request),
    await db.$count(threads, where),
    request,
  );
}

interface Viewer {
  practiceId: string;
  ownId: string;
  /** The others who can hold a conversation. */
  colleagues: string[];
}

async function viewerOf(db: Database, { practiceId, caller }: StaffScope): Promise<Viewer> {
  const ownId = caller.context.id;
  const ids = (await readAssignees(db, practiceId)).map(({ id }) => id);
  return { practiceId, ownId, colleagues: ids.filter((id) => id !== ownId) };
}

function inView(db: Database, viewer: Given<Viewer>, view: ListedView): SQL | undefined {
  const waiting = eq(threads.needsReply, true);
  const views = {
    waiting,
    'for-me': and(
      waiting,
      or(isNull(threads.assigneeId), not(isAmong(threads.assigneeId, viewer.colleagues))),
    ),
    mine: eq(threads.assigneeId, viewer.ownId),
    all: undefined,
  };
  return and(inInboxOf(db, viewer.practiceId), views[view]);
}

const countInView = prepared((db, viewer: Given<Viewer>, view: ListedView) =>
  db
    .select({ total: count() })
    .from(threads)
    .where(inView(db, viewer, view)),
);

export async function countThreadsForMe(db: Database, scope: StaffScope): Promise<number> {
  return only(await countInView(db, await viewerOf(db, scope), 'for-me')).total;
}

export async function readInbox(
  db: Database,
  scope: StaffScope,
  { view, ...request }: PageRequest & { view: ListedView },
): Promise<Page<Thread>> {
  const viewer = await viewerOf(db, scope);
  const order = ['waiting', 'for-me'].includes(view) ? asc(threads.lastMessageAt) : undefined;
  return toPage(
    await select(db, scope.practiceId, inView(db, viewer, view), request, order),
    only(await countInView(db, viewer, view)).total,
    request,
  );
}

export async function countUnread(db: Database, caller: Caller): Promise<number> {
  const { context } = caller;
  if (context.kind === 'patient')
    return db.$count(
      threads,
      and(
        shownTo({ caller, patientId: context.patientId, practiceId: null, ...limitOf(caller) }),
        gt(threads.unreadByPatient, 0),
      ),
    );
  if (context.kind !== 'staff' || lacksRight(caller, 'messages')) return 0;
  return db.$count(
    threads,
    and(inInboxOf(db, context.practiceId), gt(threads.unreadByPractice, 0)),
  );
}

export async function readConversation(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<Conversation> {
  const [thread] = await select(db, scope.practiceId, and(shownTo(scope), eq(threads.id, id)), {
    page: 1,
    pageSize: 1,
  });
  if (!thread) throw notFound();
  const sent = await db
    .select()
    .from(messages)
    .where(eq(messages.threadId, id))
    .orderBy(messages.position);
  const attached = await db
    .select({
      id: attachments.id,
      messageId: messages.id,
      fileName: attachments.fileName,
      size: files.size,
    })
    .from(attachments)
    .innerJoin(messages, eq(messages.id, attachments.messageId))
    .innerJoin(files, eq(files.id, attachments.id))
    .where(eq(messages.threadId, id))
    .orderBy(files.createdAt, files.id);
  return {
    ...thread,
    messages: sent.map((message) => ({
      id: message.id,
      text: message.text,
      author: toAuthor(message, message.sourcePracticeId && thread.practiceName),
      attachments: attached
        .filter(({ messageId }) => messageId === message.id)
        .map((each) => ({ id: each.id, fileName: each.fileName ?? '', size: each.size })),
      createdAt: message.createdAt.toISOString(),
    })),
  };
}
