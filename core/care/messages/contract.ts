import * as z from 'zod/mini';
import { chartWith, reads, signedIn, staffWith, writes } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { baseVersion, isKeptFromGuardians } from '@core/contract/record-shapes';
import { author, done, id, instant, repeatable } from '@core/contract/shapes';
import { LIMITS } from '@core/limits';
import { oneOf } from '@core/rules/choice';
import { atMost, requiredLine, requiredText } from '@core/rules/text';

export const MOST_ATTACHMENTS = 5;
export const INBOX_VIEWS = {
  waiting: 'Needs a reply',
  mine: 'Assigned to me',
  all: 'All',
} as const;

/** `for-me` is what needs a reply, less what a colleague holds. */
const listedView = oneOf({ ...INBOX_VIEWS, 'for-me': 'Waiting for me' });

export type ListedView = z.output<typeof listedView>;

const attachment = z.object({ id, fileName: z.string(), size: z.number() });

const person = z.object({ id, name: z.string() });

const thread = z.object({
  id,
  subject: z.string(),
  patientId: id,
  patientName: z.string(),
  practiceName: z.string(),
  /** False once the patient has stopped sharing with the practice, or deleted the account. */
  isOpen: z.boolean(),
  isKeptFromGuardians: z.boolean(),
  lastMessageAt: instant,
  /** The other side's messages that the caller's side has not opened. A practice reads as one. */
  unread: z.number(),
  /** These two are the practice's own, and null for the patient. */
  needsReply: z.nullable(z.boolean()),
  assignee: z.nullable(person),
});

export type Thread = z.output<typeof thread>;

const conversation = z.extend(thread, {
  messages: z.array(
    z.object({
      id,
      text: z.string(),
      author,
      attachments: z.array(attachment),
      createdAt: instant,
    }),
  ),
});

export type Conversation = z.output<typeof conversation>;

export const messageForm = z.object({
  text: requiredText('Write a message').check(atMost(LIMITS.freeTextCharacters)),
  attachments: z._default(
    z
      .array(z.object({ id, fileName: requiredLine('Enter the name of the file') }), 'Send a list')
      .check(z.maxLength(MOST_ATTACHMENTS, `Attach at most ${MOST_ATTACHMENTS} files`)),
    [],
  ),
});

const newMessage = z.extend(messageForm, repeatable);

export type Message = z.output<typeof newMessage>;

export const subject = requiredLine('Enter a subject');

const paged = z.object({ page: pageNumber, pageSize });

const topic: Topic = {
  chapter: 'Messages',
  introduction: 'Conversations between a patient and a practice.',
  subject: 'messages',
  toldToPatient: 'messages',
  isConfidential: true,
  mereLooks: ['markThreadRead', 'assignThread', 'settleThread', 'keepThread'],
};

export const messages = endpoints(topic, {
  listThreads: {
    method: 'GET',
    path: '/charts/{patientId}/threads',
    summary:
      "A patient's conversations, latest first: all their own, or those with the caller's practice",
    access: reads('messages'),
    query: paged,
    response: z.extend(pageOf(thread), {
      /** The practices that the caller can start a conversation with. None for a chart with no login. */
      practices: z.array(person),
    }),
  },
  getThread: {
    method: 'GET',
    path: '/charts/{patientId}/threads/{threadId}',
    summary: 'One conversation',
    access: reads('messages'),
    response: conversation,
  },
  startThread: {
    method: 'POST',
    path: '/charts/{patientId}/threads',
    summary: 'Start a conversation. A patient names the practice.',
    access: writes('messages'),
    body: z.extend(newMessage, {
      subject,
      practiceId: z.nullish(id),
      isKeptFromGuardians: z.optional(isKeptFromGuardians),
    }),
    response: conversation,
  },
  sendMessage: {
    method: 'POST',
    path: '/charts/{patientId}/threads/{threadId}/messages',
    summary: 'Reply',
    access: writes('messages'),
    body: newMessage,
    response: conversation,
  },
  markThreadRead: {
    method: 'PUT',
    path: '/charts/{patientId}/threads/{threadId}/read',
    summary: 'Say how many of its messages were shown',
    access: reads('messages'),
    body: z.object({ shown: baseVersion }),
    response: done,
  },
  keepThread: {
    method: 'PUT',
    path: '/charts/{patientId}/threads/{threadId}/guardians',
    summary: 'Keep a conversation from guardians and carers, or let them see all of it',
    access: chartWith('messages'),
    body: z.object({ isKeptFromGuardians }),
    response: done,
  },
  assignThread: {
    method: 'PUT',
    path: '/charts/{patientId}/threads/{threadId}/assignee',
    summary: 'Give a conversation to one member of staff, or with null to all',
    access: chartWith('messages'),
    body: z.object({ assigneeId: z.nullable(id) }),
    response: done,
  },
  settleThread: {
    method: 'POST',
    path: '/charts/{patientId}/threads/{threadId}/settlement',
    summary: 'Say that the messages that were shown need no reply',
    access: chartWith('messages'),
    body: z.object({ shown: baseVersion }),
    response: done,
  },
  uploadAttachment: {
    method: 'POST',
    path: '/charts/{patientId}/attachments',
    summary: 'Store a PDF or a picture, and get the id to send with a message',
    access: writes('messages'),
    upload: { maxBytes: LIMITS.attachmentBytes },
    response: z.object({ id }),
  },
  getAttachment: {
    method: 'GET',
    path: '/charts/{patientId}/attachments/{attachmentId}',
    summary: 'A file of a conversation that the caller can see',
    access: reads('messages'),
    response: 'file',
  },
  listInbox: {
    method: 'GET',
    path: '/inbox',
    summary: "The practice's conversations. Those that need a reply come oldest first.",
    access: staffWith('messages'),
    query: z.extend(paged, { view: z._default(listedView, 'waiting') }),
    response: pageOf(thread),
  },
  listAssignees: {
    method: 'GET',
    path: '/inbox/assignees',
    summary: 'The staff who may read messages',
    access: staffWith('messages'),
    response: pageOf(person),
  },
  countUnreadThreads: {
    method: 'GET',
    path: '/unread-threads',
    summary:
      'How many conversations have messages that the caller may read, and their side has not',
    access: signedIn,
    response: z.object({ count: z.number() }),
  },
});
