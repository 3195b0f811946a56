import * as z from 'zod/mini';
import { RATING_KEYS, scoresOf } from '@core/check-ins/ratings';
import type { Changes, MetricChange, SectionChange } from '@core/contract/progress';
import { medicationFacts } from '@core/medications/medication';
import { GLUCOSE_TARGET, METRICS, type MetricCode } from '@core/metrics/catalogue';
import { summarise } from '@core/metrics/series';
import { zoneClock } from '@core/metrics/zone-clock';
import { medicationChanges } from '@core/progress/medication-changes';
import { resultChanges, type Baseline } from '@core/progress/result-changes';
import { isAboutAllergies } from '@core/progress/weight';
import { wallClockAt } from '@core/schedule/wall-clock';
import { SECTIONS } from '@core/sections/all-sections';
import { diffAnswers } from '@core/sections/changes';
import type { Answers } from '@core/sections/section';
import { addDays, daysBetween, toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import type { Database } from '../../db/database';
import type { RecordScope } from '../../http/scope';
import { readTrends } from '../labs/read-trends';
import { aggregate } from '../metrics/aggregate';
import { patientTimeZone } from '../preferences/patient-time-zone';
import { readThenAndNow, type ThenAndNow } from '../sections/then-and-now';
import { readPastVisits } from './past-visits';

const DEFAULT_DAYS = 90;

// Heart rate is left out: its mean says more about when the watch was worn.
const COMPARED: readonly MetricCode[] = [
  'steps',
  'sleep',
  'resting-heart-rate',
  'hrv',
  'weight',
  'blood-pressure',
  'glucose',
];

function sectionChanges(sections: ThenAndNow[]): SectionChange[] {
  return sections.flatMap(({ key: section, earlier: then, now }) => {
    if (section === 'medication-statements') return [];
    const isFirst = then === null;
    // A rating that has a score on both sides is listed with the ratings.
    const isRated = (field: string): boolean =>
      section === 'functional-lifestyle' && field in scoresOf(then ?? {}) && field in scoresOf(now);
    const answers = diffAnswers(SECTIONS[section], then ?? {}, now).filter(({ field }) =>
      isFirst ? isAboutAllergies(section, field) : !isRated(field),
    );
    return isFirst || answers.length > 0 ? { section, isFirst, answers } : [];
  });
}

function ratingChanges(section: ThenAndNow | undefined): Changes['ratings'] {
  const [then, now] = [scoresOf(section?.earlier ?? {}), scoresOf(section?.now ?? {})];
  return RATING_KEYS.flatMap((key) => {
    const [before, after] = [then[key], now[key]];
    return before && after && before !== after ? { key, before, after } : [];
  }).sort(
    (a, b) =>
      Math.abs(b.after - b.before) - Math.abs(a.after - a.before) ||
      a.after - a.before - (b.after - b.before),
  );
}

function listOf(answers: Answers | null | undefined): z.output<typeof medicationFacts>[] {
  return z.array(medicationFacts).parse(answers?.medications ?? []);
}

async function metricChanges(
  db: Database,
  scope: RecordScope,
  since: CalendarDate,
  today: CalendarDate,
): Promise<MetricChange[]> {
  async function average(
    metricCode: MetricCode,
    startDate: CalendarDate,
    endDate: CalendarDate,
  ): Promise<MetricChange['before']> {
    const months = await aggregate(db, scope, {
      metricCode,
      startDate,
      endDate,
      interval: 'month',
      orderBy: 'asc',
      aggregateTypes: ['sum'],
      targetLow: GLUCOSE_TARGET.low,
      targetHigh: GLUCOSE_TARGET.high,
    });
    const { average: figure, days } = summarise(metricCode, months);
    return days > 0 ? { ...figure, days } : null;
  }

  const changes: MetricChange[] = [];
  const earlier = addDays(since, -Math.max(1, daysBetween(since, today)));
  for (const metricCode of COMPARED) {
    // Today's total is not complete yet.
    const recent = await average(
      metricCode,
      since,
      METRICS[metricCode].kind === 'amount' ? addDays(today, -1) : today,
    );
    if (recent)
      changes.push({
        metricCode,
        before: await average(metricCode, earlier, addDays(since, -1)),
        since: recent,
      });
  }
  return changes;
}

export async function readChanges(
  db: Database,
  scope: RecordScope,
  chosen: CalendarDate | null | undefined,
  now: Date,
): Promise<Changes> {
  const timeZone = await patientTimeZone(db, scope.patientId);
  const today = wallClockAt(now, timeZone).date;
  // Today's visit is the one being prepared or written up.
  const visit = (await readPastVisits(db, scope)).findLast(
    (each) => each.date < wallClockAt(now, each.timeZone).date,
  );
  const date = chosen ?? visit?.date ?? addDays(today, -DEFAULT_DAYS);
  const isVisit = !chosen && visit !== undefined;
  const midnight = zoneClock(timeZone)({
    clock: toUtcMidnight(date).getTime(),
    offset: null,
    hasTime: false,
  });
  const instant = isVisit ? visit.startsAt : new Date(midnight.instant);
  const baseline: Baseline = { date, instant: instant.toISOString() };

  const sections = await readThenAndNow(db, scope, instant);
  const list = sections.find(({ key }) => key === 'medication-statements');
  return {
    since: date,
    baseline: chosen ? 'chosen' : isVisit ? 'visit' : 'default',
    lastVisit: visit ? { date: visit.date, providerName: visit.providerName } : null,
    withheld: scope.withheld.filter((part) => part !== 'genetics'),
    results: resultChanges(await readTrends(db, scope), baseline),
    medications: medicationChanges(listOf(list?.earlier), listOf(list?.now), date),
    ratings: ratingChanges(sections.find(({ key }) => key === 'functional-lifestyle')),
    sections: sectionChanges(sections),
    metrics: await metricChanges(db, scope, date, today),
  };
}
