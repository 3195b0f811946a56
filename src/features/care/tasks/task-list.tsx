import { Check, Pencil, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Task } from '@core/care/tasks/contract';
import { TASK_SOURCES, type TaskSource } from '@core/care/tasks/task';
import { updateTask } from '@core/care/tasks/use-cases';
import type { Right } from '@core/contract/rights';
import { formatDayOf } from '@core/time/format';
import { DueBadge } from '@/components/care/due-badge';
import { TaskButton } from '@/components/care/make-task';
import { ActionButton } from '@/components/ui/action-button';
import { useRight } from '@/hooks/session';
import { useAction } from '@/hooks/use-cases';

const SCREENS: Record<TaskSource['kind'], [screen: string, right: Right]> = {
  results: ['/labs/review', 'review-labs'],
  message: ['/messages', 'messages'],
  note: ['/notes', 'view-charts'],
  orders: ['/orders', 'view-charts'],
  trial: ['/trials', 'view-charts'],
  invitation: ['', 'view-charts'],
};

function SourceLink({ patientId, source }: { patientId: string; source: TaskSource }): ReactNode {
  const [screen, right] = SCREENS[source.kind];
  if (!useRight(right)) return null;
  return (
    <Link
      to={`/patients/${patientId}${screen}${source.id ? `/${source.id}` : ''}`}
      className="link"
    >
      {TASK_SOURCES[source.kind]}
    </Link>
  );
}

function describeHolder({ assignee, formerAssignee, done }: Task): string {
  if (done) return `Done by ${done.by}, ${formatDayOf(done.at)}`;
  if (assignee) return `For ${assignee.name}`;
  return formerAssignee ? `For anyone, since ${formerAssignee} can no longer do it` : 'For anyone';
}

function TaskRow({ task, inChart }: { task: Task; inChart?: boolean }): ReactNode {
  const { id: taskId, version, title, patient, source, dueOn, done } = task;
  const update = useAction(updateTask);
  const Icon = done ? Undo2 : Check;
  return (
    <li className="flex items-start gap-1 py-2.5 pr-2 pl-4 sm:pr-4 sm:pl-6 dense:py-1.5 dense:pr-2 dense:pl-4">
      <div className="min-w-0 grow space-y-1 wrap-anywhere">
        <p className="font-medium">{title}</p>
        {patient && (
          <p className="flex flex-wrap gap-x-3 empty:hidden">
            {!inChart && (
              <Link to={`/patients/${patient.id}`} className="link">
                {patient.name}
                {patient.isCopy && ' (no longer shares)'}
              </Link>
            )}
            {source && <SourceLink patientId={patient.id} source={source} />}
          </p>
        )}
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          {!done && <DueBadge dueOn={dueOn} />}
          {describeHolder(task)}
        </p>
      </div>
      <TaskButton seed={task} size="icon" title="Change" aria-label={`Change: ${title}`}>
        <Pencil size={16} aria-hidden />
      </TaskButton>
      <ActionButton
        size="small"
        className="mt-1"
        action={() => update.mutateAsync({ taskId, body: { isDone: !done, version } })}
        done={done ? 'Task reopened' : 'Task done'}
      >
        <Icon size={16} aria-hidden /> {done ? 'Reopen' : 'Done'}
        <span className="sr-only">: {title}</span>
      </ActionButton>
    </li>
  );
}

export function TaskList({ tasks, inChart }: { tasks: Task[]; inChart?: boolean }): ReactNode {
  return (
    <ul className="divide-y">
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} inChart={inChart} />
      ))}
    </ul>
  );
}
