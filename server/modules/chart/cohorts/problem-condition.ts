import { and, like, or, sql, type SQL } from 'drizzle-orm';
import type { CriterionOf } from '@core/chart/cohorts/criteria';
import { looksLikeCode, withDot } from '@core/record/problems/code';
import { careLinks } from '@server/db/schema/patients';
import { problems } from '@server/db/schema/problems';
import { isShared } from '@server/http/visible-to';
import { PART } from '@server/modules/record/problems/read-problems';
import type { Asking, Condition } from './condition';
import { onRecord } from './on-record';

/** A code finds those below it. Each word must begin a word of the name, so "diabetes" is not prediabetes. */
function isNamed(text: string): SQL | undefined {
  const words = (text.match(/[\p{L}\d]+/gu) ?? []).filter((word) => word !== 's');
  const byWords = and(...words.map((word) => sql`${problems.name} ~* ${`\\m${word}`}`));
  // "B12" is a vitamin as well.
  return looksLikeCode(text) ? or(like(problems.code, `${withDot(text)}%`), byWords) : byWords;
}

export function problemCondition(asking: Asking, { name, has }: CriterionOf<'problem'>): Condition {
  const isOwn = sql`${problems.sourcePracticeId} = ${asking.scope.practiceId}`;
  const isReplaced = sql`exists (select from ${problems} later where later.patient_id = ${problems.patientId}
    and later.replaces_id is not null and later.replaces_id = ${problems.id} and later.entered_in_error_at is null)`;
  const active = sql`from ${problems} where ${isNamed(name) ?? sql`false`}
    and ${problems.status} = 'active' and ${problems.enteredInErrorAt} is null`;
  const seen = sql`${active} and (${isOwn} or not ${isReplaced})`;
  const isTheirs = sql`${problems.patientId} = ${careLinks.patientId}`;
  const [all, own] = [sql`${seen} and ${isTheirs}`, sql`${active} and ${isOwn} and ${isTheirs}`];
  const names = (rows: SQL): SQL =>
    sql`(select string_agg(distinct ${problems.name}, ', ') ${rows})`;
  const fact = sql`case when ${isShared(PART)} then coalesce(${names(all)}, 'None')
    else coalesce(${names(own)}, 'Withheld') end`;
  // Not `exists`, which would make a second pass over all problems for the few who withhold theirs.
  const inOwn = sql`(select true ${own} limit 1)`;
  return {
    ...onRecord(asking, PART, has, { holders: sql`select patient_id ${seen}`, inOwn }),
    fact: { heading: `Problem: ${name}`, sql: fact },
  };
}
