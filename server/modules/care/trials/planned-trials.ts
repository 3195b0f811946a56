import { nameKey } from '@core/care/trials/treatments';
import { measureIn, targetIn, type TypedTrial } from '@core/care/trials/typed-trial';
import { addDays } from '@core/time/calendar-date';
import { conflict, Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { selectTrials } from './read-trials';
import { startTrial } from './write-trials';

/** For a plan that is being published. One that was already started today is not started twice. */
export async function startPlannedTrials(
  backend: Backend,
  scope: ChartScope,
  planned: TypedTrial[],
  now: Date,
): Promise<void> {
  for (const each of planned) {
    const [title, measure, target] = [each.title.trim(), measureIn(each.measure), targetIn(each)];
    const startedOn = await todayOf(backend.db, scope.patientId, now);
    const isStarted = (await selectTrials(backend.db, scope))
      .filter(({ closed }) => !closed)
      .some(
        (open) =>
          nameKey(open.title) === nameKey(title) &&
          open.measure.code === measure?.code &&
          open.startedOn === startedOn,
      );
    if (!measure || !target || isStarted) continue;
    const reviewOn = addDays(startedOn, 7 * Number(each.weeks));
    const asked = { title, measure, target, startedOn, reviewOn };
    try {
      await startTrial(backend, scope, { ...asked, onsetDays: Number(each.onsetDays) }, now);
    } catch (error) {
      if (!(error instanceof Refusal && error.fields)) throw error;
      const [why] = Object.values(error.fields);
      throw conflict(`The trial of ${title} cannot be started. ${why}.`);
    }
  }
}
