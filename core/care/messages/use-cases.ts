import { calls } from '@core/client/use-case';
import { messages } from './contract';

export const listThreads = calls(messages.listThreads);
export const getThread = calls(messages.getThread);
export const startThread = calls(messages.startThread);
export const sendMessage = calls(messages.sendMessage);
export const markThreadRead = calls(messages.markThreadRead);
export const assignThread = calls(messages.assignThread);
export const settleThread = calls(messages.settleThread);
export const uploadAttachment = calls(messages.uploadAttachment);
export const getAttachment = calls(messages.getAttachment);
export const listInbox = calls(messages.listInbox);
export const listAssignees = calls(messages.listAssignees);
export const countUnreadThreads = calls(messages.countUnreadThreads);
export const keepThread = calls(messages.keepThread);
