import { and, eq, isNull } from 'drizzle-orm';
import type { Conversation, Message } from '@core/care/messages/contract';
import { only, type Database } from '@server/db/database';
import { messages, threads } from '@server/db/schema/messages';
import { careLinks } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { onlyPracticeOf, proxyOf, type RecordScope } from '@server/http/scope';
import { notify, type Notice } from '@server/modules/account/notifications/notify';
import { hasRecipients } from '@server/modules/practice/panel/recipients';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { attach } from './attachments';
import { readAssignees, readConversation, shownTo, type Named } from './read-threads';

/** The practices that would see a message between them and this patient. */
export async function readCorrespondents(db: Database, scope: RecordScope): Promise<Named[]> {
  const [{ patientId }, practiceId] = [scope, onlyPracticeOf(scope)];
  if (scope.practiceId && !(await hasRecipients(db, { patientId, practiceId: scope.practiceId })))
    return [];
  return db
    .select({ id: practices.id, name: practices.name })
    .from(careLinks)
    .innerJoin(practices, eq(practices.id, careLinks.practiceId))
    .where(
      and(
        eq(careLinks.patientId, patientId),
        eq(careLinks.status, 'active'),
        isNull(practices.disabledAt),
        practiceId ? eq(practices.id, practiceId) : undefined,
      ),
    )
    .orderBy(practices.name);
}

/** Also keeps a message from arriving between reading a count and writing it. */
export async function lockThread(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<typeof threads.$inferSelect> {
  const [thread] = await db
    .select()
    .from(threads)
    .where(and(shownTo(scope), eq(threads.id, id)))
    .for('no key update');
  if (!thread) throw notFound();
  return thread;
}

export function staffNotice({ id, patientId }: Conversation, text: string): Notice {
  return {
    text,
    link: `/patients/${patientId}/messages/${id}`,
    right: 'messages',
    patientId,
    parts: [],
  };
}

/** The thread that already holds this message, from a call whose answer was lost. */
async function threadHolding(
  db: Database,
  scope: RecordScope,
  { id, text }: Message,
): Promise<string | undefined> {
  const [sent] = id ? await db.select().from(messages).where(eq(messages.id, id)) : [];
  if (sent && (sent.authorId !== scope.caller.accountId || sent.text !== text)) throw idTaken();
  return sent?.threadId;
}

function idTaken(): Error {
  return conflict('Another message has this id. Nothing was sent.');
}

export async function sendMessage(
  backend: Backend,
  scope: RecordScope,
  id: string,
  message: Message,
  now: Date,
): Promise<Conversation> {
  const { db } = backend;
  const thread = await lockThread(db, scope, id);
  const holder = await threadHolding(db, scope, message);
  if (holder === thread.id) return readConversation(db, scope, id);
  if (holder) throw idTaken();
  const { practiceId } = thread;
  if (!(await readCorrespondents(db, scope)).some((each) => each.id === practiceId))
    throw conflict('Nobody would read this: the practice no longer has access. Nothing was sent.');
  if (thread.isKeptFromGuardians && !(await hasRecipients(db, thread)))
    throw conflict(
      'Nobody would read this: it is kept from guardians, and the patient has no login of their own. Nothing was sent.',
    );

  const position = (await db.$count(messages, eq(messages.threadId, id))) + 1;
  const row = {
    id: message.id,
    threadId: id,
    position,
    text: message.text,
    ...authorshipOf(scope),
    createdAt: now,
  };
  await attach(
    db,
    scope,
    only(await db.insert(messages).values(row).returning()).id,
    message.attachments,
  );
  const turn = scope.practiceId
    ? // A message that came in while the reply was being written has not been answered by it.
      { unreadByPatient: thread.unreadByPatient + 1, needsReply: thread.unreadByPractice > 0 }
    : { unreadByPractice: thread.unreadByPractice + 1, needsReply: true };
  await db
    .update(threads)
    .set({ ...turn, lastMessageAt: now })
    .where(eq(threads.id, id));

  const conversation = await readConversation(db, scope, id);
  if (!scope.practiceId) {
    const staff = (await readAssignees(db, practiceId)).map((each) => each.id);
    const told =
      thread.assigneeId && staff.includes(thread.assigneeId) ? [thread.assigneeId] : staff;
    await notify(
      db,
      told,
      staffNotice(conversation, `New message from ${conversation.patientName}`),
      now,
    );
  } else if (thread.unreadByPatient === 0) {
    await tellPatient(
      backend,
      thread,
      { what: 'sent you a message', link: `/messages/${id}`, action: 'Read the message' },
      now,
    );
  }
  return conversation;
}

export async function startThread(
  backend: Backend,
  scope: RecordScope,
  {
    subject,
    practiceId: wanted,
    isKeptFromGuardians,
    ...message
  }: Message & { subject: string; practiceId?: string | null; isKeptFromGuardians?: boolean },
  now: Date,
): Promise<Conversation> {
  const holder = await threadHolding(backend.db, scope, message);
  if (holder) return readConversation(backend.db, scope, holder);
  const correspondents = await readCorrespondents(backend.db, scope);
  if (scope.practiceId && correspondents.length === 0)
    throw conflict('This patient has no login yet. Invite them first.');
  const practiceId = wanted?.toLowerCase() ?? scope.practiceId;
  if (!practiceId || !correspondents.some(({ id }) => id === practiceId))
    throw invalid({ practiceId: 'Choose a practice that this record is shared with' });
  if (isKeptFromGuardians && proxyOf(scope.caller))
    throw invalid({ isKeptFromGuardians: 'Only the patient or the practice can choose this' });
  const row = {
    practiceId,
    patientId: scope.patientId,
    subject,
    isKeptFromGuardians,
    lastMessageAt: now,
  };
  return sendMessage(
    backend,
    scope,
    only(await backend.db.insert(threads).values(row).returning()).id,
    message,
    now,
  );
}
