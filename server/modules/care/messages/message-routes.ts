import { messages } from '@core/care/messages/contract';
import { asOnePage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { auditListed } from '@server/http/audit';
import { implement } from '@server/http/route';
import { locked } from '@server/modules/record/ownership/change-record';
import { readAttachment, storeAttachment } from './attachments';
import { assignThread, keepThread, markRead, settleThread } from './handle-threads';
import {
  countUnread,
  readAssignees,
  readConversation,
  readInbox,
  readThreads,
} from './read-threads';
import { readCorrespondents, sendMessage, startThread } from './write-threads';

export const messageRoutes = implement(messages, {
  listThreads: async ({ db, scope, query }) => ({
    ...(await readThreads(db, scope, query)),
    practices: await readCorrespondents(db, scope),
  }),
  getThread: ({ db, scope, params }) => readConversation(db, scope, params.threadId),
  async listInbox(call) {
    const inbox = await readInbox(call.db, call.scope, call.query);
    await auditListed(call, inbox.data);
    return inbox;
  },
  listAssignees: async ({ db, scope }) => asOnePage(await readAssignees(db, scope.practiceId)),
  countUnreadThreads: async ({ db, scope }) => ({ count: await countUnread(db, scope.caller) }),
  getAttachment: (call) => readAttachment(call, call.scope, call.params.attachmentId),
  uploadAttachment: (call) => storeAttachment(call, call.scope, call.body, call.now),
  startThread: locked((call) => startThread(call, call.scope, call.body, call.now)),
  sendMessage: locked((call) =>
    sendMessage(call, call.scope, call.params.threadId, call.body, call.now),
  ),

  // These four change nothing of the record, and go on working once its account is deleted.
  markThreadRead: ({ db: outer, scope, params, body }) =>
    outer.transaction((db) => markRead(db, scope, params.threadId, body.shown).then(() => DONE)),
  settleThread: ({ db: outer, scope, params, body }) =>
    outer.transaction((db) =>
      settleThread(db, scope, params.threadId, body.shown).then(() => DONE),
    ),
  keepThread: ({ db: outer, scope, params, body }) =>
    outer.transaction((db) =>
      keepThread(db, scope, params.threadId, body.isKeptFromGuardians).then(() => DONE),
    ),
  assignThread: ({ db: outer, scope, params, body, now }) =>
    outer.transaction((db) =>
      assignThread(db, scope, params.threadId, body.assigneeId, now).then(() => DONE),
    ),
});
