import { today } from '@core/care/today/contract';
import { DONE } from '@core/contract/shapes';
import { refineAudit } from '@server/http/audit';
import { implement } from '@server/http/route';
import { locked } from '@server/modules/record/ownership/change-record';
import { readSchedule } from './read-schedule';
import { readReminders, saveReminders } from './reminders';
import { takePlannedDose } from './take-planned-dose';

export const todayRoutes = implement(today, {
  getSchedule: ({ db, scope, query, now }) => readSchedule(db, scope, query, now),
  takePlannedDose: locked(async (call) => {
    await takePlannedDose(call.db, call.scope, call.body, call.now);
    await refineAudit(call, [{ part: 'medication-statements' }]);
    return DONE;
  }),
  getReminders: ({ db, scope }) => readReminders(db, scope),
  setReminders: locked(async ({ db, scope, body, now }) => {
    await saveReminders(db, scope, body.times, now);
    return readReminders(db, scope);
  }),
});
