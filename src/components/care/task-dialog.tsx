import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Task, TaskAssignee } from '@core/care/tasks/contract';
import { taskForm } from '@core/care/tasks/task';
import { createTask, deleteTask, listTaskAssignees, updateTask } from '@core/care/tasks/use-cases';
import { PatientPicker } from '@/components/clinical/patient-picker';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { ConfirmButton } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { useRight, useSession } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';
import { TaskFields } from './task-fields';

/** A saved task, or what a new one starts from. */
export type TaskSeed = Partial<Omit<Task, 'patient'>> & {
  patient?: { id: string; name: string } | null;
};

interface TaskDialogProps {
  seed: TaskSeed;
  onClose: () => void;
}

const schema = z.extend(taskForm, { patientId: z.string() });

function TaskForm({
  seed,
  staff,
  onClose,
}: TaskDialogProps & { staff: TaskAssignee[] }): ReactNode {
  const { id: taskId, version, patient, source } = seed;
  const [{ context }, today, toast] = [useSession(), useToday(), useToast()];
  const [seesCharts, seesPatients] = [useRight('view-charts'), useRight('view-patients')];
  const [create, update, remove] = [
    useAction(createTask),
    useAction(updateTask),
    useAction(deleteTask),
  ];
  const form = useKeptForm(
    schema,
    {
      title: seed.title ?? '',
      assigneeId: taskId ? (seed.assignee?.id ?? null) : context.id,
      dueOn: seed.dueOn ?? today,
      isClinical: seed.isClinical ?? seesCharts,
      patientId: patient?.id ?? '',
    },
    { name: `task ${taskId ?? patient?.id ?? ''}`, version },
  );
  const { control } = form;

  async function save({ patientId, ...task }: z.output<typeof schema>): Promise<void> {
    await (taskId
      ? update.mutateAsync({ taskId, body: { ...task, version: form.version } })
      : create.mutateAsync({ body: { ...task, patientId: patientId || null, source } }));
    toast({ type: 'success', title: 'Task saved' });
    onClose();
  }

  return (
    <Form form={form} onSubmit={save}>
      <TextField control={control} name="title" label="What is to be done" />
      {!taskId && !patient && seesPatients && (
        <PatientPicker control={control} name="patientId" isOptional />
      )}
      <TaskFields control={control} names={['assigneeId', 'dueOn', 'isClinical']} staff={staff} />
      <FormActions submit="Save task" cancel={onClose}>
        {taskId && (
          <ConfirmButton
            question={{
              title: 'Delete this task?',
              description: 'This is for a task that was entered in error. It leaves every list.',
              confirmLabel: 'Delete task',
              destructive: true,
              onConfirm: () => remove.mutateAsync({ taskId }).then(onClose),
            }}
          >
            Delete
          </ConfirmButton>
        )}
      </FormActions>
    </Form>
  );
}

export function TaskDialog(props: TaskDialogProps): ReactNode {
  const { id, patient } = props.seed;
  return (
    <Dialog
      title={id ? 'Change the task' : 'New task'}
      description={patient && `About ${patient.name}. The patient does not see it.`}
      onClose={props.onClose}
    >
      <Loaded query={useRead(listTaskAssignees, {})}>
        {({ data }) => <TaskForm {...props} staff={data} />}
      </Loaded>
    </Dialog>
  );
}
