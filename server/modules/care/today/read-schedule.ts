import { and, eq } from 'drizzle-orm';
import { isSameText } from '@core/care/plans/plan';
import type { Schedule } from '@core/care/today/contract';
import { layOutDay } from '@core/care/today/lay-out';
import { measuresOfPlan } from '@core/care/today/measures';
import type { Withheld } from '@core/contract/record-shapes';
import type { OwnRuleForm } from '@core/record/regimen/own-rule';
import { addDays, daysBetween, type CalendarDate } from '@core/time/calendar-date';
import { daysFrom, wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { careLinks } from '@server/db/schema/patients';
import { regimenRules } from '@server/db/schema/regimen';
import { invalid } from '@server/http/refusal';
import { onlyPracticeOf, type RecordScope } from '@server/http/scope';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';
import { readCurrentPlans } from '@server/modules/care/plans/read-plans';
import { readKnownAllergies } from '@server/modules/record/allergies/read-allergies';
import { readMarks } from '@server/modules/record/doses/read-doses';
import { readMedications } from '@server/modules/record/intake/medications/medication-list';
import { readTrialMeasures } from './trial-measures';

/** Far enough back to find the last dose of something that is taken every three months. */
const LOOK_BACK_DAYS = 100;
const FURTHEST_DAYS = 1000;

/** A practice's own, or for the patient those of each practice that they share with. */
function readSpacingRules(db: Database, scope: RecordScope): Promise<OwnRuleForm[]> {
  const { kind, first, second, text, source } = regimenRules;
  const practiceId = onlyPracticeOf(scope);
  return db
    .select({ kind, first, second, text, source })
    .from(regimenRules)
    .innerJoin(careLinks, eq(careLinks.practiceId, regimenRules.practiceId))
    .where(
      and(
        eq(careLinks.patientId, scope.patientId),
        eq(careLinks.status, 'active'),
        practiceId ? eq(careLinks.practiceId, practiceId) : undefined,
        eq(kind, 'spacing'),
      ),
    )
    .orderBy(regimenRules.id);
}

export async function readSchedule(
  db: Database,
  scope: RecordScope,
  { date, span }: { date?: CalendarDate; span: 'day' | 'week' },
  now: Date,
): Promise<Schedule | Withheld> {
  const list = await readMedications(db, scope, now);
  if (list.withheld) return list;
  const timeZone = await patientTimeZone(db, scope.patientId);
  const today = wallClockAt(now, timeZone).date;
  const [first, length] = [date ?? today, span === 'week' ? 7 : 1];
  if (Math.abs(daysBetween(today, first)) > FURTHEST_DAYS)
    throw invalid({ date: 'Choose a day within 1,000 days of today' });

  const days = { from: addDays(first, -LOOK_BACK_DAYS), to: addDays(first, length - 1) };
  const sources = {
    list: list.data,
    plans: await readCurrentPlans(db, scope),
    allergies: await readKnownAllergies(db, scope),
    ownRules: await readSpacingRules(db, scope),
    marks: await readMarks(db, scope, { days }),
  };
  const ofTrials = await readTrialMeasures({ db, scope, timeZone, today });
  const ofPlans = sources.plans
    .flatMap((plan) => measuresOfPlan(plan, today))
    .filter(({ name }) => !ofTrials.some((other) => isSameText(other.name, name)));
  return {
    withheld: false,
    today,
    days: daysFrom(first, length).map((day) => ({ date: day, lines: layOutDay(day, sources) })),
    measures: [...ofTrials, ...ofPlans],
  };
}
