import { judge } from '@core/chart/cohorts/conditions/judge';
import type { Cohort } from '@core/chart/cohorts/contract';
import { CRITERION_KINDS, findForbidden, type Search } from '@core/chart/cohorts/criteria';
import { wallClockAt } from '@core/time/wall-clock';
import type { Slice } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { RefusedGrant } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { readPracticeVerdicts } from '@server/modules/care/trials/practice-verdicts';
import { readMembers, type Found } from './read-members';
import { readRoster } from './rosters';

export function assertMayAsk({ rights }: StaffScope, search: Search): void {
  const forbidden = findForbidden(search, rights);
  if (forbidden)
    throw new RefusedGrant(
      `Your role may not search by ${CRITERION_KINDS[forbidden.kind].toLowerCase()}.`,
    );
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
  const { practiceId } = scope;
  const [{ timeZone }, roster, trials] = await Promise.all([
    readPreferences(db, scope.caller),
    readRoster(db, practiceId, now),
    search.flat().some(({ kind }) => kind === 'trial') ? readPracticeVerdicts(db, scope, now) : [],
  ]);
  const today = wallClockAt(now, timeZone).date;
  const { facts, withheld, ...listed } = judge(roster, search, { now, today, trials });
  const patientIds = listed[view].slice(offset, offset + limit);
  return {
    total: listed[view].length,
    unjudged: { withheld, unclear: listed.unclear.length },
    columns: facts.map(({ heading }) => heading),
    members: await readMembers(db, { practiceId, patientIds }, facts, now),
  };
}
