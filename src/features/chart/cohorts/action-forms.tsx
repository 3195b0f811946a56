import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { taskForm } from '@core/care/tasks/task';
import { listTaskAssignees } from '@core/care/tasks/use-cases';
import { bulkMessage, type Action, type ActionKind } from '@core/chart/cohorts/actions';
import { TaskFields } from '@/components/care/task-fields';
import { Form } from '@/components/form/form';
import { TextAreaField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { useZodForm } from '@/components/form/use-zod-form';
import { useRight } from '@/hooks/session';
import { useToday } from '@/hooks/today';
import { useRead } from '@/hooks/use-cases';

interface ActionFormProps {
  onSubmit: (action: Action) => Promise<void>;
  /** Who will get it, and the buttons. */
  children: ReactNode;
}

const FAILURE = 'This was not finished. Try again: nobody gets it twice';

function MessageForm({ onSubmit, children }: ActionFormProps): ReactNode {
  const form = useKeptForm(bulkMessage, { subject: '', text: '' }, { name: 'message' });
  return (
    <Form
      form={form}
      failureTitle={FAILURE}
      onSubmit={(message) => onSubmit({ kind: 'message', ...message })}
    >
      <TextField control={form.control} name="subject" label="Subject" />
      <TextAreaField
        control={form.control}
        name="text"
        label="Message"
        hint="Each patient gets it in a conversation of their own, and sees nobody else."
      />
      {children}
    </Form>
  );
}

const nothing = z.object({});

function InviteForm({ onSubmit, children }: ActionFormProps): ReactNode {
  return (
    <Form
      form={useZodForm(nothing, {})}
      failureTitle={FAILURE}
      onSubmit={() => onSubmit({ kind: 'invite' })}
    >
      <p>
        Each patient is told, by email and in the app, that your practice invites them to book a
        visit. No reason is given. The link opens your free times, where they request one for you to
        confirm.
      </p>
      {children}
    </Form>
  );
}

function TaskForm({ onSubmit, children }: ActionFormProps): ReactNode {
  const [seesCharts, staff] = [useRight('view-charts'), useRead(listTaskAssignees, {}).data?.data];
  const start = { title: '', assigneeId: null, dueOn: useToday(), isClinical: seesCharts };
  const form = useKeptForm(taskForm, start, { name: 'task' });
  const { control } = form;
  return (
    <Form
      form={form}
      failureTitle={FAILURE}
      onSubmit={(task) => onSubmit({ kind: 'task', ...task })}
    >
      <TextField control={control} name="title" label="What is to be done" />
      <TaskFields
        control={control}
        names={['assigneeId', 'dueOn', 'isClinical']}
        staff={staff ?? []}
      />
      {children}
    </Form>
  );
}

export const ACTION_FORMS: Record<ActionKind, (props: ActionFormProps) => ReactNode> = {
  message: MessageForm,
  invite: InviteForm,
  task: TaskForm,
};
