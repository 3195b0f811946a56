import * as z from 'zod/mini';
import type { UnitSystem } from '@core/account/preferences/unit-systems';
import type { Offer, Trial } from '@core/care/trials/contract';
import { unitsFor } from '@core/care/trials/measure-choices';
import { showMeasure } from '@core/care/trials/shown-measure';
import {
  datesOutOfOrder,
  daysFrom,
  newTrial,
  USUAL_BASELINE_DAYS,
  USUAL_WEEKS,
} from '@core/care/trials/trial';
import { problemsOfAim, typedAim } from '@core/care/trials/typed-trial';
import { addDays, type CalendarDate } from '@core/time/calendar-date';

export const trialForm = z
  .extend(z.pick(newTrial, { title: true, medicationId: true, startedOn: true, reviewOn: true }), {
    ...typedAim.shape,
    baselineDays: daysFrom(1),
    onsetDays: daysFrom(0),
    isShared: z.boolean(),
  })
  .check(({ value, issues }) => {
    const problems = {
      ...problemsOfAim(value),
      ...(issues.length === 0 && datesOutOfOrder(value)),
    };
    for (const [field, message] of Object.entries(problems))
      if (message) issues.push({ code: 'custom', path: [field], message, input: value });
  });

export type TrialForm = z.output<typeof trialForm>;

export function blankForm(today: CalendarDate, offer?: Offer): TrialForm {
  const { title = '', medicationId = null, startedOn = today } = offer ?? {};
  return {
    title,
    medicationId,
    measure: '',
    direction: null,
    target: '',
    unit: '',
    startedOn,
    reviewOn: addDays(startedOn, 7 * USUAL_WEEKS),
    baselineDays: USUAL_BASELINE_DAYS,
    onsetDays: 0,
    isShared: false,
  };
}

export function formOf(trial: Trial, units: UnitSystem): TrialForm {
  const { title, medicationId, measure, startedOn, reviewOn, baselineDays, onsetDays } = trial;
  const { direction, value } = trial.target;
  const shown =
    value === null ? '' : Number(showMeasure(measure, units).toNumber(value).toPrecision(6));
  return {
    title,
    medicationId,
    measure: `${measure.kind}:${measure.code}`,
    direction,
    target: String(shown),
    unit: measure.kind === 'lab' ? measure.unit : (unitsFor(measure, units)[0] ?? ''),
    startedOn,
    reviewOn,
    baselineDays,
    onsetDays,
    isShared: trial.isShared,
  };
}
