import { sql, type SQL } from 'drizzle-orm';
import type { Cohort } from '@core/chart/cohorts/contract';
import { CRITERION_KINDS, findForbidden, type Search } from '@core/chart/cohorts/criteria';
import { wallClockAt } from '@core/time/wall-clock';
import type { Slice } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { askBothHalves } from '@server/db/halves';
import { patients } from '@server/db/schema/patients';
import { RefusedGrant } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { judgePatients } from './judge-patients';
import { BY_NAME, readMembers, type Found } from './read-members';

/** With more patients than this, walking all names in order fills a page sooner than sorting theirs. */
const MANY = 1000;

export function assertMayAsk({ rights }: StaffScope, search: Search): void {
  const forbidden = findForbidden(search, rights);
  if (forbidden)
    throw new RefusedGrant(
      `Your role may not search by ${CRITERION_KINDS[forbidden.kind].toLowerCase()}.`,
    );
}

type Standing = 'found' | keyof Cohort['unjudged'];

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
  const { tables, facts } = await judgePatients({ db, scope, now, today }, search);

  const listed = sql`select patient_id from judged where standing = ${view}`;
  // Any of a half's first patients, up to the end of the page, may be on it.
  const first = sql`${BY_NAME} limit ${offset + limit}`;
  const count = (standing: Standing): SQL =>
    sql`count(*) filter (where standing = ${standing})::integer`;
  // `is true` makes the list a filter on the index of names, which is left once the page is full.
  const halves = await askBothHalves<Record<Standing, number> & { patientIds: string[] }>(
    db,
    sql`with ${tables}
      select ${count('found')} as found, ${count('withheld')} as withheld, ${count('unclear')} as unclear,
        to_json(case when ${count(view)} > ${MANY}
          then array(select id from ${patients} where (id in (${listed})) is true ${first})
          else array(select id from ${patients} where id = any(array(${listed})) ${first}) end) as "patientIds"
      from judged`,
  );
  const sum = (standing: Standing): number =>
    halves.reduce((total, half) => total + half[standing], 0);
  const patientIds = halves.flatMap((half) => half.patientIds);
  return {
    total: sum(view),
    unjudged: { withheld: sum('withheld'), unclear: sum('unclear') },
    columns: [...facts.keys()],
    members: await readMembers(db, scope, {
      patientIds,
      facts: [...facts.values()],
      limit,
      offset,
    }),
  };
}
