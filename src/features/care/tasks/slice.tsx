import { ListPlus } from 'lucide-react';
import { listTasks } from '@core/care/tasks/use-cases';
import { anyStaff } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';
import { planRead } from '@/hooks/use-cases';
import { OPEN_TASKS, PatientTasksCard } from './patient-tasks-card';
import { TasksPart } from './tasks-part';

const TaskDialog = lazyScreen(
  async () => (await import('@/components/care/task-dialog')).TaskDialog,
);

export const tasksSlice: Slice = {
  actions: [
    {
      label: 'New task',
      icon: ListPlus,
      shownTo: anyStaff,
      opens: (onClose) => <TaskDialog seed={{}} onClose={onClose} />,
      keywords: 'add',
    },
  ],
  chartActions: [
    {
      label: 'New task',
      icon: ListPlus,
      shownTo: anyStaff,
      opens: (patient) => (onClose) => <TaskDialog seed={{ patient }} onClose={onClose} />,
      keywords: 'add',
    },
  ],
  cards: [
    { element: <TasksPart />, shownTo: anyStaff, at: { 'inbox-side': 10 } },
    {
      element: <PatientTasksCard />,
      shownTo: anyStaff,
      at: { 'summary-side': 36 },
      reads: ({ patientId }) => [planRead(listTasks, { ...OPEN_TASKS, patientId })],
    },
  ],
};
