import { sql, type SQL } from 'drizzle-orm';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { identifyMarker, nearestMarker } from '@core/record/labs/catalogue/identify';
import { markerOf, type Marker } from '@core/record/labs/catalogue/markers';
import { conversionOf, convert } from '@core/record/labs/catalogue/scale';
import { unitOf } from '@core/record/labs/trace';
import { invalid } from '@server/http/refusal';
import { isShared } from '@server/http/visible-to';
import { monthsBefore, type Asking, type Condition } from './condition';
import { readTests } from './in-use';
import { gather, isAmongKeys, ofLatestSeen, type Gathered, type Wordings } from './latest-result';
import { holdsOnRecord, holdsOrWithholds } from './on-record';

/** Each patient's latest result of one marker, among those that the practice sees. */
export interface Latest extends Gathered, Required<Pick<Condition, 'fact'>> {
  marker: Marker;
  wordings: Wordings;
  /** For each wording of the test, the unit in which it is written. Undefined if that does not convert. */
  units: (string | null | undefined)[];
}

export async function findLatest(asking: Asking, key: string): Promise<Latest> {
  const { db, scope } = asking;
  const marker = markerOf(key);
  if (!marker) throw invalid({ search: 'Choose a test from the list' });
  const tests = (await readTests(db, marker)).flatMap((written) => {
    const test = { ...written, unit: unitOf(written) };
    const known = identifyMarker(test);
    if ((known ?? nearestMarker(test)) !== marker) return [];
    return { ...test, unit: known ? test.unit : undefined };
  });
  const wordings = {
    names: [...new Set(tests.map((test) => test.name))],
    keys: tests.map((test) => test.key),
  };
  const shown = sql`concat_ws(' ', value, unit) || to_char(date, ', Mon FMDD, YYYY')`;
  const withheld = sql`case when not ${isShared('labs')} then 'Other results are withheld' end`;
  const said = sql`concat_ws('; ', ${ofLatestSeen(scope, wordings, shown)}, ${withheld})`;
  const fact = sql`coalesce(nullif(${said}, ''), 'None')`;
  return {
    marker,
    wordings,
    units: tests.map((test) => test.unit),
    ...gather(asking, marker.key, wordings),
    fact: { heading: `Latest ${marker.name}`, sql: fact },
  };
}

/** The limit in the unit of a result. Null where that does not convert. */
function limitByWording(
  { marker, wordings, units, result }: Latest,
  asked: CriterionOf<'lab-value'>,
): SQL {
  const cases = [...new Set(units)].flatMap((unit) => {
    const conversion = unit === undefined ? null : conversionOf(marker.scale, asked.unit, unit);
    if (!conversion) return [];
    const keys = wordings.keys.filter((_, index) => units[index] === unit);
    return sql`when ${isAmongKeys(keys, result.key)} then ${convert(asked.value, conversion)}::float8`;
  });
  return cases.length > 0 ? sql`(case ${sql.join(cases, sql` `)} end)` : sql`null::float8`;
}

/** `isMet` is asked only of a result that is there. */
function ofLatest(latest: Latest, has: boolean, isMet: SQL): Condition {
  const { result, isOwn, tables, beside, fact } = latest;
  const evidence = { inAll: sql`(${result.date} is not null and ${isMet})`, inOwn: isOwn(isMet) };
  return { holds: holdsOnRecord('labs', has, evidence), parts: ['labs'], tables, beside, fact };
}

/** `<0.5` is not above 4, and `<10` may or may not be. */
export function labValueCondition(
  asking: Asking,
  latest: Latest,
  asked: CriterionOf<'lab-value'>,
): Condition {
  const { number, comparator } = latest.result;
  const limit = limitByWording(latest, asked);
  const [beyond, within] = asked.side === 'above' ? ['>', '<'] : ['<', '>'];
  const is = (operator: string): SQL => sql`${number} ${sql.raw(operator)} ${limit}`;
  const isBeyond = sql`(case
    when ${comparator} is null then ${is(beyond)}
    when ${comparator} = ${beyond} then nullif(${is(`${beyond}=`)}, false)
    when ${comparator} = ${`${beyond}=`} then nullif(${is(beyond)}, false)
    when ${is(`${within}=`)} then false end)`;
  const likely = latest.holdersOf(sql`${isBeyond} is not false`);
  return {
    ...ofLatest(latest, true, isBeyond),
    shortlist: holdsOrWithholds(asking, 'labs', likely),
  };
}

export function labAgeCondition(
  { today }: Asking,
  latest: Latest,
  { has, months }: CriterionOf<'lab-age'>,
): Condition {
  return ofLatest(latest, has, sql`${latest.result.date} >= ${monthsBefore(today, months)}`);
}
