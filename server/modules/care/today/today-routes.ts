import { today } from '@core/care/today/contract';
import { implement } from '@server/http/route';
import { locked } from '@server/modules/record/ownership/change-record';
import { readSchedule } from './read-schedule';
import { readReminders, saveReminders } from './reminders';

export const todayRoutes = implement(today, {
  getSchedule: ({ db, scope, query, now }) => readSchedule(db, scope, query, now),
  getReminders: ({ db, scope }) => readReminders(db, scope),
  setReminders: locked(async ({ db, scope, body, now }) => {
    await saveReminders(db, scope, body.times, now);
    return readReminders(db, scope);
  }),
});
