import * as z from 'zod/mini';
import { messageForm } from '@core/care/messages/contract';
import { taskForm } from '@core/care/tasks/task';
import type { Right } from '@core/contract/rights';
import { requiredLine } from '@core/rules/text';

export const ACTIONS = {
  message: 'Send a message',
  invite: 'Invite to book',
  task: 'Make a task for each',
} as const;

export type ActionKind = keyof typeof ACTIONS;

export const RIGHT_TO_ACT: Record<ActionKind, Right> = {
  message: 'messages',
  invite: 'manage-appointments',
  task: 'view-patients',
};

export const bulkMessage = z.object({
  subject: requiredLine('Enter a subject'),
  text: messageForm.shape.text,
});

export const action = z.discriminatedUnion(
  'kind',
  [
    z.extend(bulkMessage, { kind: z.literal('message') }),
    z.object({ kind: z.literal('invite') }),
    z.extend(taskForm, { kind: z.literal('task') }),
  ],
  'Choose one of: message, invite, task',
);

export type Action = z.output<typeof action>;

/** Why somebody is left out. */
export const OBSTACLES = {
  'no-login': 'Has no login',
  gone: 'Is no longer on your list of patients',
} as const;

export type Obstacle = keyof typeof OBSTACLES;

/** In one call, which then ends within a few seconds. */
export const ACTED_ON_AT_ONCE = 50;
