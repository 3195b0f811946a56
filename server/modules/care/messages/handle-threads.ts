import { and, eq, gt, isNotNull, isNull, sql } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { messages, threads } from '@server/db/schema/messages';
import { conflict, invalid } from '@server/http/refusal';
import type { ChartScope, RecordScope } from '@server/http/scope';
import { notify } from '@server/modules/account/notifications/notify';
import { untellProxies } from '@server/modules/practice/panel/recipients';
import { readAssignees, readConversation } from './read-threads';
import { lockThread, staffNotice } from './write-threads';

/** How many of the other side's messages came after the first `shown` of all. */
function countUnseen(
  db: Database,
  { practiceId }: RecordScope,
  id: string,
  shown: number,
): Promise<number> {
  const fromOthers = (practiceId ? isNull : isNotNull)(messages.sourcePracticeId);
  return db.$count(
    messages,
    and(eq(messages.threadId, id), gt(messages.position, shown), fromOthers),
  );
}

export async function markRead(
  db: Database,
  scope: RecordScope,
  id: string,
  shown: number,
): Promise<void> {
  await lockThread(db, scope, id);
  const column = scope.practiceId ? 'unreadByPractice' : 'unreadByPatient';
  const unseen = await countUnseen(db, scope, id, shown);
  await db
    .update(threads)
    .set({ [column]: sql`least(${threads[column]}, ${unseen})` })
    .where(eq(threads.id, id));
}

export async function settleThread(
  db: Database,
  scope: ChartScope,
  id: string,
  shown: number,
): Promise<void> {
  await lockThread(db, scope, id);
  if ((await countUnseen(db, scope, id, shown)) > 0)
    throw conflict('Another message has come in. Read it first.');
  await db
    .update(threads)
    .set({ needsReply: false, unreadByPractice: 0 })
    .where(eq(threads.id, id));
}

export async function assignThread(
  db: Database,
  scope: ChartScope,
  id: string,
  assigneeId: string | null,
  now: Date,
): Promise<void> {
  const conversation = await readConversation(db, scope, id);
  if (
    assigneeId &&
    !(await readAssignees(db, scope.practiceId)).some(
      (each) => each.id === assigneeId.toLowerCase(),
    )
  )
    throw invalid({ assigneeId: 'Choose a member of staff who may read messages' });
  await db.update(threads).set({ assigneeId }).where(eq(threads.id, id));
  const text = `${scope.caller.displayName} gave you a conversation with ${conversation.patientName}`;
  if (assigneeId && assigneeId !== scope.caller.context.id)
    await notify(db, [assigneeId], staffNotice(conversation, text), now);
}

export async function keepThread(
  db: Database,
  scope: ChartScope,
  id: string,
  isKeptFromGuardians: boolean,
): Promise<void> {
  const thread = await lockThread(db, scope, id);
  await db.update(threads).set({ isKeptFromGuardians }).where(eq(threads.id, id));
  if (isKeptFromGuardians) await untellProxies(db, scope.patientId, `/messages/${thread.id}`);
}
