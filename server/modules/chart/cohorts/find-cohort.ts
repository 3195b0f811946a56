import { sql, type SQL } from 'drizzle-orm';
import type { Cohort, Member } from '@core/chart/cohorts/contract';
import {
  CRITERION_KINDS,
  findForbidden,
  type Criterion,
  type Search,
} from '@core/chart/cohorts/criteria';
import type { Part } from '@core/contract/parts';
import { wallClockAt } from '@core/time/wall-clock';
import type { Slice } from '@server/db/conditions';
import { only, rowsOf, type Database } from '@server/db/database';
import { proxies } from '@server/db/schema/family';
import { careLinks, patientAccounts, patients } from '@server/db/schema/patients';
import { RefusedGrant } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import {
  readPracticeVerdicts,
  type PracticeTrial,
} from '@server/modules/care/trials/practice-verdicts';
import { linkedTo } from '@server/modules/practice/panel/panel';
import type { Asking, Condition } from './condition';
import { ageCondition, lastVisitCondition, nextVisitCondition } from './desk-conditions';
import { findLatest, labAgeCondition, labValueCondition, type Latest } from './lab-conditions';
import { medicationCondition } from './medication-condition';
import { problemCondition } from './problem-condition';
import { trialCondition } from './trial-condition';

/** With more patients than this, walking all names in order fills a page sooner than sorting theirs. */
const MANY = 1000;

export function assertMayAsk({ rights }: StaffScope, search: Search): void {
  const forbidden = findForbidden(search, rights);
  if (forbidden)
    throw new RefusedGrant(
      `Your role may not search by ${CRITERION_KINDS[forbidden.kind].toLowerCase()}.`,
    );
}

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

function allHold(groups: Condition[][]): SQL {
  const each = groups.map(
    (group) =>
      sql`(${sql.join(
        group.map(({ holds }) => holds),
        sql` or `,
      )})`,
  );
  return sql`(${sql.join([sql`true`, ...each], sql` and `)})`;
}

interface Found extends Member {
  hasLogin: boolean;
  /** Null where the patient withholds their contact details. */
  contact: { email: string | null; phone: string | null } | null;
}

export interface Finding extends Pick<Cohort, 'columns' | 'unjudged' | 'total'> {
  members: Found[];
}

/** Among the patients whom the practice looks after now, in order of name. */
export async function findCohort(
  { db, scope, now }: { db: Database; scope: StaffScope; now: Date },
  search: Search,
  { view, limit, offset }: Slice & { view: 'found' | 'unclear' },
): Promise<Finding> {
  assertMayAsk(scope, search);
  const today = wallClockAt(now, (await readPreferences(db, scope.caller)).timeZone).date;
  const groups = await toConditions({ db, scope, now, today }, search);
  const all = groups.flat();
  const facts = new Map(all.flatMap(({ fact }) => (fact ? [[fact.heading, fact.sql]] : [])));
  const parts: Part[] = all.flatMap((condition) => condition.parts);

  // What reads no part of the record is never in doubt, so it can drop a patient before the rest is asked.
  const certain = groups.filter((group) => group.every((each) => each.parts.length === 0));
  const rest = groups.filter((group) => !certain.includes(group));
  // `offset 0` has each patient judged once, and not again by the filter on their standing.
  const judged = sql`
    select patient_id, case ${allHold(rest)} when true then 'found' when false then null
      else case when withheld && ${sql.param(parts)}::text[] then 'withheld' else 'unclear' end end as standing
    from ${careLinks} where ${linkedTo(scope)} and ${careLinks.archivedAt} is null and ${allHold(certain)} offset 0`;
  const closed = sql`select ${patients.id} from ${patients} where ${patients.deletedAt} is not null`;
  const listed = sql`select patient_id from judged where standing = ${view}`;
  const slice = sql`order by last_name_key, first_name_key, id limit ${limit} offset ${offset}`;
  // `is true` makes the list a filter on the index of names, which is left once the page is full.
  const page = sql`
    select id as patient_id, first_name, last_name, birth_date, email, phone, last_name_key, first_name_key,
      (select withheld from ${careLinks} where ${linkedTo(scope)} and patient_id = ${patients.id}) as withheld
    from ${patients} where id = any(case when (select count(*) from (${listed}) listed) > ${MANY}
      then array(select id from ${patients} where (id in (${listed})) is true ${slice})
      else array(select id from ${patients} where id = any(array(${listed})) ${slice}) end)
    offset 0`;
  const member = sql`json_build_object(
    'patientId', patient_id, 'firstName', first_name, 'lastName', last_name, 'birthDate', birth_date,
    'contact', case when ${isShared('general-information')} then json_build_object('email', email, 'phone', phone) end,
    'hasLogin', exists (select from ${patientAccounts} where ${patientAccounts.patientId} = ${careLinks.patientId})
      or exists (select from ${proxies} where ${proxies.patientId} = ${careLinks.patientId} and ${proxies.practiceId} = ${scope.practiceId} and ${proxies.status} = 'active'),
    'facts', json_build_array(${sql.join([...facts.values()], sql`, `)}))`;
  const count = (standing: string): SQL =>
    sql`count(*) filter (where standing = ${standing})::integer`;

  const { found, members, ...unjudged } = only(
    await rowsOf<Cohort['unjudged'] & { found: number; members: Found[] | null }>(
      db,
      sql`with judged as materialized (select * from (${judged}) everyone
          where standing is not null and patient_id not in (${closed}))
        select ${count('found')} as found, ${count('withheld')} as withheld, ${count('unclear')} as unclear,
          (select json_agg(${member} order by last_name_key, first_name_key, patient_id)
           from (${page}) ${careLinks}) as members
        from judged`,
    ),
  );
  const total = view === 'found' ? found : unjudged.unclear;
  return { total, unjudged, columns: [...facts.keys()], members: members ?? [] };
}
