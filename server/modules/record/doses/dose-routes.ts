import { DONE } from '@core/contract/shapes';
import { doses } from '@core/record/doses/contract';
import { addDays, daysBetween } from '@core/time/calendar-date';
import { invalid, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { locked } from '@server/modules/record/ownership/change-record';
import { readDoseLog } from './read-doses';
import { markDose } from './write-doses';

const [USUAL_DAYS, MOST_DAYS] = [28, 1000];

export const doseRoutes = implement(doses, {
  markDose: locked(async ({ db, scope, body, now }) => {
    await markDose(db, scope, body, now);
    return DONE;
  }),

  async getDoseLog({ db, scope, params, query, now }) {
    const to = query.to ?? (await todayOf(db, scope.patientId, now));
    const from = query.from ?? addDays(to, 1 - USUAL_DAYS);
    if (from > to || daysBetween(from, to) >= MOST_DAYS)
      throw invalid({ from: 'Choose a range of 1 to 1,000 days' });
    const log = await readDoseLog(db, scope, params.medicationId, { from, to });
    if (!log) throw notFound();
    return log;
  },
});
