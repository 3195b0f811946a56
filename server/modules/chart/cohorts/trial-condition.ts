import { sql, type SQL } from 'drizzle-orm';
import { SAMPLING } from '@core/care/trials/measures';
import { VERDICTS } from '@core/care/trials/trial';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { careLinks } from '@server/db/schema/patients';
import { trials } from '@server/db/schema/trials';
import type { PracticeTrial } from '@server/modules/care/trials/practice-verdicts';
import type { Condition } from './condition';

function hasOneOf(some: PracticeTrial[]): SQL {
  return sql`${careLinks.patientId} = any(${sql.param(some.map(({ patientId }) => patientId))}::uuid[])`;
}

/** Any of the practice's trials, open or closed. One that is hidden by consent could have any verdict but "too early". */
export function trialCondition(all: PracticeTrial[], { verdict }: CriterionOf<'trial'>): Condition {
  const isHidden = (trial: PracticeTrial): boolean =>
    trial.isWithheld && trial.verdict !== 'too-early';
  const found = all.filter((trial) => trial.verdict === verdict && !isHidden(trial));
  const hidden = verdict === 'too-early' ? [] : all.filter(isHidden);
  const withFound = new Set(found.map(({ patientId }) => patientId));
  const inDoubt = hidden.filter(({ patientId }) => !withFound.has(patientId));
  const titles = sql`select string_agg(${trials.title}, ', ' order by ${trials.startedOn}) from ${trials}
    where ${trials.patientId} = ${careLinks.patientId} and ${trials.id} = any(${sql.param(found.map(({ trialId }) => trialId))}::uuid[])`;
  return {
    sieve: hasOneOf([...found, ...hidden]),
    holds: sql`nullif(not ${hasOneOf(inDoubt)}, false)`,
    parts: ['medication-statements', ...Object.values(SAMPLING).flatMap(({ part }) => part ?? [])],
    fact: {
      heading: `Trials: ${VERDICTS[verdict].toLowerCase()}`,
      sql: sql`coalesce((${titles}), case when ${hasOneOf(hidden)} then 'Withheld' else 'None' end)`,
    },
  };
}
