import { and, eq } from 'drizzle-orm';
import { tasks as contract, type Task } from '@core/care/tasks/contract';
import { asOnePage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { tasks } from '@server/db/schema/tasks';
import { auditListed, auditShown, type Audited, type Shown } from '@server/http/audit';
import { implement } from '@server/http/route';
import { findStaffWith } from '@server/modules/account/notifications/find-staff';
import { inView, readTasks } from './read-tasks';
import { createTask, deleteTask, updateTask } from './write-tasks';

function patientsOf(shown: Task[]): Shown {
  return shown.flatMap(({ patient }) => (patient ? { patientId: patient.id } : []));
}

async function audited(call: Audited, task: Task): Promise<Task> {
  await auditShown(call, null, patientsOf([task]));
  return task;
}

export const taskRoutes = implement(contract, {
  async listTasks(call) {
    const { db, scope, query } = call;
    const about = query.patientId ? eq(tasks.patientId, query.patientId) : undefined;
    const page = await readTasks(
      db,
      scope,
      and(inView(db, scope.caller.context.id, query.view), about),
      query,
    );
    await auditListed(call, patientsOf(page.data));
    return page;
  },

  listTaskAssignees: async ({ db, scope }) =>
    asOnePage(
      (await findStaffWith(db, scope.practiceId, null)).map(({ id, name, rights }) => ({
        id,
        name,
        seesCharts: rights.includes('view-charts'),
      })),
    ),

  createTask: async (call) =>
    audited(call, await createTask(call.db, call.scope, call.body, call.now)),

  updateTask: async (call) =>
    audited(call, await updateTask(call.db, call.scope, call.params.taskId, call.body, call.now)),

  async deleteTask(call) {
    await audited(call, await deleteTask(call.db, call.scope, call.params.taskId, call.now));
    return DONE;
  },
});
