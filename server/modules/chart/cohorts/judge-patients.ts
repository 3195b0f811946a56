import { and, or, sql, type SQL } from 'drizzle-orm';
import type { Criterion, Search } from '@core/chart/cohorts/criteria';
import { isInHalf } from '@server/db/halves';
import { careLinks } from '@server/db/schema/patients';
import {
  readPracticeVerdicts,
  type PracticeTrial,
} from '@server/modules/care/trials/practice-verdicts';
import { isNotDeleted, linkedTo } from '@server/modules/practice/panel/panel';
import type { Asking, Condition } from './condition';
import { ageCondition, lastVisitCondition, nextVisitCondition } from './desk-conditions';
import { findLatest, labAgeCondition, labValueCondition, type Latest } from './lab-conditions';
import { medicationCondition } from './medication-condition';
import { problemCondition } from './problem-condition';
import { trialCondition } from './trial-condition';

function toConditions(asking: Asking, search: Search): Promise<Condition[][]> {
  const { db, scope, now } = asking;
  let verdicts: Promise<PracticeTrial[]> | undefined;
  const latest = new Map<string, Promise<Latest>>();
  function latestOf(marker: string): Promise<Latest> {
    const found = latest.get(marker) ?? findLatest(asking, marker);
    latest.set(marker, found);
    return found;
  }
  async function toCondition(asked: Criterion): Promise<Condition> {
    switch (asked.kind) {
      case 'medication':
        return medicationCondition(asking, asked);
      case 'problem':
        return problemCondition(asking, asked);
      case 'lab-value':
        return labValueCondition(asking, await latestOf(asked.marker), asked);
      case 'lab-age':
        return labAgeCondition(asking, await latestOf(asked.marker), asked);
      case 'trial':
        return trialCondition(await (verdicts ??= readPracticeVerdicts(db, scope, now)), asked);
      case 'age':
        return ageCondition(asking, asked);
      case 'last-visit':
        return lastVisitCondition(asking, asked);
      case 'next-visit':
        return nextVisitCondition(asking, asked);
    }
  }
  return Promise.all(search.map((criteria) => Promise.all(criteria.map(toCondition))));
}

/** Few patients have any one medication, problem or verdict, so such a group is asked before the others. */
function isMetByFew(group: Criterion[]): boolean {
  const isRare = (asked: Criterion): boolean =>
    asked.kind === 'medication' || asked.kind === 'problem' ? asked.has : asked.kind === 'trial';
  return group.length === 1 && group.every(isRare);
}

/** Which groups are asked first. Failing those that few meet, one lab value spares the other tests a full pass. */
function chooseFirst(search: Search): boolean[] {
  const byFew = search.map(isMetByFew);
  const markers = new Set(
    search.flat().flatMap((asked) => ('marker' in asked ? asked.marker : [])),
  );
  if (byFew.includes(true) || markers.size < 2) return byFew;
  const value = search.find((group) => group.length === 1 && group[0]?.kind === 'lab-value');
  return search.map((group) => group === value);
}

type Step = Pick<Condition, 'sieve' | 'shortlist' | 'holds'>;

/** Alternatives get no sieve of their own, since PostgreSQL would then make each of their passes twice. */
function anyOf(group: Condition[]): Step {
  const [first, second] = group;
  if (first && !second) return first;
  return { holds: or(...group.map(({ sieve, holds }) => and(sieve, holds))) };
}

function allOf(steps: Step[], stage: keyof Step): SQL | undefined {
  return and(sql`true`, ...steps.map((step) => step[stage]));
}

/**
 * Both sides come in one order, so they are merged. The join is full because PostgreSQL never makes
 * that one by a nested loop, which here would read all rows for each patient.
 */
function joinsOf(conditions: Condition[]): SQL[] {
  const each = new Map(
    conditions.flatMap(({ beside }) => (beside ? [[beside.name, beside.rows]] : [])),
  );
  return [...each].map(([name, rows]) => {
    const alias = sql.identifier(name);
    return sql`full join (${rows}) ${alias} on ${alias}.patient_id = ${careLinks.patientId}`;
  });
}

export interface Judging {
  /**
   * For the `with` of a statement about one half. The last is `judged`: the `patient_id` of everyone
   * who is not ruled out, with their `standing` as `found`, `withheld` or `unclear`.
   */
  tables: SQL;
  /** By heading. */
  facts: Map<string, SQL>;
}

/** Among the patients whom the practice looks after now. */
export async function judgePatients(asking: Omit<Asking, 'few'>, search: Search): Promise<Judging> {
  const [sifted, isFirst] = [sql`sifted`, chooseFirst(search)];
  const few = isFirst.includes(true) ? sifted : null;
  const groups = await toConditions({ ...asking, few }, search);
  const [all, steps] = [groups.flat(), groups.map(anyOf)];
  const first = steps.filter((_, index) => isFirst[index]);
  const later = steps.filter((step) => !first.includes(step));
  const [parts, joins] = [all.flatMap((condition) => condition.parts), joinsOf(all)];

  // A merge passes over everyone anyway, so the sieves are then asked only of those whom it leaves.
  const isMergeOfAll = joins.length > 0 && !few;
  const [sieves, holds] = [allOf(later, 'sieve'), allOf(steps, 'holds')];

  // `offset 0` keeps the stages apart, so that nothing is asked of everyone, or asked twice.
  const linked = sql`select patient_id, withheld from ${careLinks}
    where ${linkedTo(asking.scope)} and ${careLinks.archivedAt} is null and ${isInHalf()}`;
  const narrowed = sql`select * from (${linked} offset 0) ${careLinks}
    where ${allOf(first, 'sieve')} and ${allOf(first, 'shortlist')} offset 0`;
  const sifting = isMergeOfAll
    ? sql`${sifted} as (${linked} order by patient_id desc offset 0)`
    : sql`${sifted} as (select * from (${narrowed}) ${careLinks} where ${sieves})`;
  const judging = sql`judged as materialized (
    select * from (
      select ${careLinks.patientId}, case ${isMergeOfAll ? and(holds, sieves) : holds}
        when true then 'found' when false then null
        else case when withheld && ${sql.param(parts)}::text[] then 'withheld' else 'unclear' end end as standing
      from ${sifted} ${careLinks} ${sql.join(joins, sql` `)} offset 0) ${careLinks}
    where standing is not null and patient_id is not null and ${isNotDeleted()})`;
  const read = new Set(all.flatMap(({ tables }) => tables ?? []));
  return {
    tables: sql.join([sifting, ...read, judging], sql`, `),
    facts: new Map(all.flatMap(({ fact }) => (fact ? [[fact.heading, fact.sql]] : []))),
  };
}
