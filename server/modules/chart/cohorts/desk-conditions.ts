// Age and visits, which no patient can withhold: a birth date identifies a chart, and the visits are the practice's.
import { and, eq, gt, gte, inArray, lte, sql, type SQL } from 'drizzle-orm';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { isInHalf } from '@server/db/halves';
import { appointments, isUpcoming } from '@server/db/schema/calendar';
import { careLinks, patients } from '@server/db/schema/patients';
import {
  existsInOnePass,
  isInQuestion,
  monthsBefore,
  orOpposite,
  type Asking,
  type Condition,
} from './condition';

export function ageCondition({ today }: Asking, { from, to }: CriterionOf<'age'>): Condition {
  const isOfAge = and(
    eq(patients.id, careLinks.patientId),
    isInHalf(patients.id),
    from === null ? undefined : lte(patients.birthDate, monthsBefore(today, 12 * from)),
    to === null ? undefined : gt(patients.birthDate, monthsBefore(today, 12 * (to + 1))),
  );
  return { sieve: existsInOnePass(sql`from ${patients} where ${isOfAge}`), parts: [] };
}

function visits({ scope }: Asking, ...conditions: SQL[]): SQL {
  const { patientId, practiceId } = appointments;
  const own = [eq(patientId, careLinks.patientId), eq(practiceId, scope.practiceId)];
  return sql`from ${appointments} where ${and(...own, ...conditions)}`;
}

function dayOf(aggregate: 'min' | 'max', rows: SQL): SQL {
  const day = sql`${sql.raw(aggregate)}(${appointments.date})`;
  return sql`coalesce((select to_char(${day}, 'Mon FMDD, YYYY') ${rows}), 'None')`;
}

/** One that was only ever booked may not have happened. */
export function lastVisitCondition(
  asking: Asking,
  { has, months }: CriterionOf<'last-visit'>,
): Condition {
  const attended = inArray(appointments.status, ['arrived', 'completed']);
  const isRecent = gte(appointments.date, monthsBefore(asking.today, months));
  const isOwn = eq(appointments.practiceId, asking.scope.practiceId);
  const name = `seen in ${months} months`;
  const rows = sql`select distinct patient_id from ${appointments}
    where ${and(isOwn, attended, isRecent, isInQuestion(asking))} order by patient_id desc`;
  return {
    holds: orOpposite(has, sql`(${sql.identifier(name)}.patient_id is not null)`),
    beside: { name, rows },
    parts: [],
    fact: { heading: 'Last visit', sql: dayOf('max', visits(asking, attended)) },
  };
}

export function nextVisitCondition(asking: Asking, { has }: CriterionOf<'next-visit'>): Condition {
  // A visit ends on the day on which it starts. Saying so lets the index leave out the past.
  const isNear = gt(appointments.startsAt, new Date(asking.now.getTime() - 25 * 3_600_000));
  const upcoming = visits(asking, isUpcoming(asking.now), isNear);
  return {
    sieve: orOpposite(
      has,
      existsInOnePass(sql`${upcoming} and ${isInHalf(appointments.patientId)}`),
    ),
    parts: [],
    fact: { heading: 'Next visit', sql: dayOf('min', upcoming) },
  };
}
