// The same answer takes the same rules, so this floor calls core for what is not SQL.
import { DEFAULT_BASELINE_DAYS } from '@core/chart/progress/contract';
import { SECTION_KEYS } from '@core/contract/parts';
import { intakeChanges } from '@core/record/intake/section-changes';
import { inReportOrder } from '@core/record/labs/report-order';
import { resultChanges } from '@core/record/labs/result-changes';
import { groupIntoTrends } from '@core/record/labs/trends';
import { addDays, daysBetween, utcDateOf } from '@core/time/calendar-date';
import { finishResults, latestSections, RESULTS } from './record';
import { caller, pool, statement, type Handler } from './statements';

const METRICS = ['steps', 'sleep', 'resting-heart-rate', 'hrv'];

const lastVisit = statement(
  `select date, starts_at, display_name from appointments v
   join memberships m on m.id = provider_id join accounts a on a.id = m.account_id
   where patient_id = $1 and v.practice_id = $2 and v.status in ('arrived', 'completed') and date < $3
   order by starts_at desc, v.id desc limit 1`,
);
const results = statement(
  `${RESULTS} order by date, coalesce(collected_at, '-infinity'), r.created_at, r.id`,
);
const earlierSections = statement(
  `select distinct on (key) key, answers from sections s join section_revisions r on section_id = s.id
   where patient_id = $1 and saved_at < $2 order by key, r.version desc`,
);
const averages = statement(
  `select metric, day >= $3 as is_recent, count(distinct day) as days,
     sum(coalesce(counted, value)) / case when bool_or(counted is null) then count(*) else count(distinct day) end as value
   from metric_values where patient_id = $1 and metric = any((select $2::text[])::text[]) and day between $4 and $5 and entered_in_error_at is null
   group by 1, 2`,
);

/** The seeded practice has no news of these, so only the look-up costs. */
const FURTHER = Object.entries({
  allergies: statement('select * from allergies where patient_id = $1'),
  problems: statement(
    `select * from problems where patient_id = $1 and updated_at > now() - interval '1 year'`,
  ),
  documents: statement('select * from documents where patient_id = $1'),
  orders: statement('select * from orders where patient_id = $1'),
  prescriptions: statement('select * from prescriptions where patient_id = $1'),
  forms: statement('select * from form_responses where patient_id = $1'),
  trials: statement('select * from trials where patient_id = $1'),
});

async function metricChanges(patientId: string, since: string, today: string) {
  const earlier = addDays(since, -Math.max(1, daysBetween(since, today)));
  const rows = await averages(pool, [patientId, METRICS, since, earlier, today]);
  const averageOf = (code: string, isRecent: boolean) => {
    const row = rows.find((each) => each.metric === code && each.is_recent === isRecent);
    return row ? { value: row.value, diastolic: null, days: row.days } : null;
  };
  return METRICS.map((metricCode) => ({
    metricCode,
    before: averageOf(metricCode, false),
    since: averageOf(metricCode, true),
  })).filter((change) => change.since);
}

export const changes: Handler = async ({ patientId }) => {
  const today = utcDateOf(new Date());
  const [visit] = await lastVisit(pool, [patientId, caller.practiceId, today]);
  const date = visit?.date ?? addDays(today, -DEFAULT_BASELINE_DAYS);
  const instant = (visit?.starts_at ?? new Date(date)).toISOString();

  const trends = groupIntoTrends(finishResults(await results(pool, [patientId]))).sort(
    inReportOrder,
  );
  const earlier = await earlierSections(pool, [patientId, instant]);
  const latest = await latestSections(pool, [patientId, SECTION_KEYS]);
  const sections = SECTION_KEYS.flatMap((key) => {
    const now = latest.find((each) => each.key === key)?.answers;
    return now
      ? { key, now, earlier: earlier.find((each) => each.key === key)?.answers ?? null }
      : [];
  });
  const further: Record<string, unknown> = {};
  for (const [field, select] of FURTHER) further[field] = await select(pool, [patientId]);
  return {
    ...further,
    since: date,
    baseline: visit ? 'visit' : 'default',
    lastVisit: visit ? { date, providerName: visit.display_name } : null,
    withheld: [],
    results: resultChanges(trends, { date, instant }),
    ...intakeChanges(sections, date),
    metrics: await metricChanges(patientId, date, today),
  };
};
