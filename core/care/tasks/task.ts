import * as z from 'zod/mini';
import type { Right } from '@core/contract/rights';
import { id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import { requiredLine } from '@core/rules/text';

export const TASK_VIEWS = { mine: 'Mine', open: 'Everyone’s', done: 'Done' } as const;

/** What a task can be made from, with the words of the link that leads back there. */
export const TASK_SOURCES = {
  results: 'Open the results',
  message: 'Open the conversation',
  note: 'Open the note',
  orders: 'Open the orders',
  trial: 'Open the trial',
  invitation: 'Open the invitation',
} as const;

/** `id` is that of the conversation, the note or the trial. */
export const taskSource = z.object({ kind: oneOf(TASK_SOURCES), id: z.nullable(id) });

export type TaskSource = z.output<typeof taskSource>;

export const taskForm = z.object({
  title: requiredLine('Say what is to be done'),
  /** A membership's id. With null it is for anyone who may see it. */
  assigneeId: z.nullable(id),
  dueOn: requiredDate('Enter the day by which it is due'),
  isClinical: z.boolean('Enter true or false'),
});

/** The right without which a task is not shown, if it takes one. */
export function rightToSee(task: { isClinical: boolean; patientId: string | null }): Right | null {
  if (task.isClinical) return 'view-charts';
  return task.patientId === null ? null : 'view-patients';
}
