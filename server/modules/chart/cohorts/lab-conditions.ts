import { sql, type SQL } from 'drizzle-orm';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { identifyMarker, nearestMarker } from '@core/record/labs/catalogue/identify';
import { markerOf, type Marker } from '@core/record/labs/catalogue/markers';
import { conversionOf, convert } from '@core/record/labs/catalogue/scale';
import { unitOf } from '@core/record/labs/trace';
import { careLinks } from '@server/db/schema/patients';
import { invalid } from '@server/http/refusal';
import { isShared } from '@server/http/visible-to';
import { isOnRecord, monthsBefore, orOpposite, type Asking, type Condition } from './condition';
import { readTests } from './in-use';
import { latestOfEach, latestOfOne } from './latest-result';

/** Each patient's latest result of one marker, among those that the practice sees. */
export interface Latest extends Required<Pick<Condition, 'parts' | 'join' | 'fact'>> {
  marker: Marker;
  alias: SQL;
  /** For each wording of the test, the unit in which it is written. Undefined if that does not convert. */
  units: (string | null | undefined)[];
}

export async function findLatest({ db, scope }: Asking, key: string): Promise<Latest> {
  const marker = markerOf(key);
  if (!marker) throw invalid({ search: 'Choose a test from the list' });
  const tests = (await readTests(db, marker)).flatMap((written) => {
    const test = { ...written, unit: unitOf(written) };
    const known = identifyMarker(test);
    if ((known ?? nearestMarker(test)) !== marker) return [];
    return { ...test, unit: known ? test.unit : undefined };
  });
  const alias = sql`${sql.identifier(`latest ${key}`)}`;
  const wordings = {
    names: tests.length > 0 ? [...new Set(tests.map((test) => test.name))] : [marker.name],
    keys: tests.map((test) => test.key),
  };
  const join = {
    name: key,
    forAll: sql`left join (${latestOfEach(scope, wordings)}) ${alias} on ${alias}.holder_id = ${careLinks.patientId}`,
    forPage: sql`left join lateral (${latestOfOne(scope, wordings)}) ${alias} on true`,
  };
  const fact = sql`concat_ws('; ',
    concat_ws(' ', ${alias}.value, ${alias}.unit) || to_char(${alias}.date, ', Mon FMDD, YYYY'),
    case when not ${isShared('labs')} then 'Other results are withheld' when ${alias}.date is null then 'None' end)`;
  return {
    marker,
    alias,
    units: tests.map((test) => test.unit),
    parts: ['labs'],
    join,
    fact: { heading: `Latest ${marker.name}`, sql: fact },
  };
}

/** The limit is converted to each result's unit. `<0.5` is not above 4, and `<10` may or may not be. */
export function labValueCondition(latest: Latest, asked: CriterionOf<'lab-value'>): Condition {
  const { marker, alias, units } = latest;
  const limits = units.map((unit) => {
    const conversion = unit === undefined ? null : conversionOf(marker.scale, asked.unit, unit);
    return conversion && convert(asked.value, conversion);
  });
  const limit = sql`(${sql.param(limits)}::float8[])[${alias}.test]`;
  const [beyond, within] = asked.side === 'above' ? ['>', '<'] : ['<', '>'];
  const is = (operator: string): SQL => sql`${alias}.number ${sql.raw(operator)} ${limit}`;
  const holds = sql`(case
    when ${alias}.date is null then false
    when ${alias}.comparator is null then ${is(beyond)}
    when ${alias}.comparator = ${beyond} then nullif(${is(`${beyond}=`)}, false)
    when ${alias}.comparator = ${`${beyond}=`} then nullif(${is(beyond)}, false)
    when ${is(`${within}=`)} then false end)`;
  return { ...latest, holds: isOnRecord('labs', holds, holds) };
}

export function labAgeCondition(
  { today }: Asking,
  latest: Latest,
  { has, months }: CriterionOf<'lab-age'>,
): Condition {
  const isRecent = sql`coalesce(${latest.alias}.date >= ${monthsBefore(today, months)}, false)`;
  return { ...latest, holds: orOpposite(has, isOnRecord('labs', isRecent, isRecent)) };
}
