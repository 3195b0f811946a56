import type { ToMeasure } from '@core/care/today/contract';
import { LAB_NOTICE_DAYS } from '@core/care/today/measures';
import { LATE_DAYS } from '@core/care/trials/measures';
import { metricMeasureOf } from '@core/care/trials/metric-measures';
import type { Design } from '@core/care/trials/trial';
import { addDays, type CalendarDate } from '@core/time/calendar-date';
import { formatDate } from '@core/time/format';
import type { RecordScope } from '@server/http/scope';
import { MEASURES } from '@server/modules/care/trials/measures/all-measures';
import type { Looking } from '@server/modules/care/trials/measures/reader';
import { selectTrials } from '@server/modules/care/trials/read-trials';

interface Request extends Pick<ToMeasure, 'detail' | 'screen'> {
  /** A reading from this day on does for now. */
  since: CalendarDate;
}

/** Readings are wanted daily and ratings weekly until the review, and a lab test around it. */
function requestOf(
  {
    title,
    measure,
    startedOn,
    reviewOn,
  }: Pick<Design, 'title' | 'measure' | 'startedOn' | 'reviewOn'>,
  today: CalendarDate,
): Request | null {
  if (measure.kind === 'lab') {
    if (today < addDays(reviewOn, -LAB_NOTICE_DAYS)) return null;
    const [first, near] = [addDays(startedOn, 1), addDays(reviewOn, -2 * LAB_NOTICE_DAYS)];
    const detail = `Lab test, due ${formatDate(reviewOn)}, for the trial of ${title}`;
    return { detail, screen: '/orders', since: first > near ? first : near };
  }
  if (today > reviewOn) return null;
  const reason = `until ${formatDate(reviewOn)}, for the trial of ${title}`;
  if (measure.kind === 'form') {
    const screen = `/forms/fill/${measure.code.split('/')[0]}`;
    return { detail: `Fill in the form each week ${reason}`, screen, since: addDays(today, -6) };
  }
  const metric = metricMeasureOf(measure)?.metric;
  return metric
    ? {
        detail: `Each day ${reason}`,
        screen: `/wearables/new?metric=${metric}`,
        since: today,
      }
    : { detail: `Rate it each week ${reason}`, screen: '/check-in', since: addDays(today, -6) };
}

/** Only shared trials, for staff too, since what they print goes to the patient. */
export async function readTrialMeasures(
  looking: Looking & { scope: RecordScope },
): Promise<ToMeasure[]> {
  const { db, scope, today } = looking;
  const running = (await selectTrials(db, scope)).filter(
    ({ patientId, isShared, closed, startedOn, reviewOn }) =>
      // Not those of a practice whose link has ended, which nobody will review.
      patientId === scope.patientId &&
      isShared &&
      !closed &&
      startedOn <= today &&
      reviewOn >= addDays(today, -LATE_DAYS),
  );
  const all: ToMeasure[] = [];
  for (const trial of running) {
    const [request, { measure }] = [requestOf(trial, today), trial];
    if (!request || all.some(({ name }) => name === measure.name)) continue;
    const { since, ...shown } = request;
    // A verdict waits for the day's total of sleep or steps to be complete. Here any of it will do.
    const dayAfter = { ...looking, today: addDays(today, 1) };
    const readings = await MEASURES[measure.kind].read(dayAfter, measure, {
      from: since,
      to: today,
    });
    const isDone = readings.some(({ date }) => date >= since && date <= today);
    if (!isDone || measure.kind !== 'lab') all.push({ name: measure.name, ...shown, isDone });
  }
  return all;
}
