import type { Plan } from '@core/care/plans/contract';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { ToMeasure } from './contract';

export const LAB_NOTICE_DAYS = 7;

const ASKS_TO_MEASURE =
  /^\s*(?:measure|weigh|check|record|log|track|monitor|take your (?:blood|pulse|temperature))\b/i;

/** A plan's steps that ask for a measurement, as they were written, and its tests that are about due. */
export function measuresOfPlan({ content, labs }: Plan, today: CalendarDate): ToMeasure[] {
  const steps = content.steps
    .filter(({ text }) => ASKS_TO_MEASURE.test(text))
    .map(({ text }) => ({ name: text, detail: 'From your care plan' }));
  const tests = labs
    .filter(({ doneOn, dueOn }) => !doneOn && dueOn <= addDays(today, LAB_NOTICE_DAYS))
    .map(({ name, dueOn }) => ({ name, detail: `Lab test, due ${formatDate(dueOn)}` }));
  return [...steps, ...tests].map((each) => ({ ...each, screen: '/plan', isDone: false }));
}
