import { judge, type Judgement } from '@core/chart/cohorts/conditions/judge';
import { CRITERION_KINDS, findForbidden, type Search } from '@core/chart/cohorts/criteria';
import { wallClockAt } from '@core/time/wall-clock';
import type { Database } from '@server/db/database';
import { RefusedGrant } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { readPracticeVerdicts } from '@server/modules/care/trials/practice-verdicts';
import { readRoster } from './rosters';

export function assertMayAsk({ rights }: StaffScope, search: Search): void {
  const forbidden = findForbidden(search, rights);
  if (forbidden)
    throw new RefusedGrant(
      `Your role may not search by ${CRITERION_KINDS[forbidden.kind].toLowerCase()}.`,
    );
}

export interface Searching {
  db: Database;
  scope: StaffScope;
  now: Date;
}

/** Among the patients whom the practice looks after now. */
export async function findCohort(
  { db, scope, now }: Searching,
  search: Search,
): Promise<Judgement> {
  assertMayAsk(scope, search);
  const [{ timeZone }, roster, trials] = await Promise.all([
    readPreferences(db, scope.caller),
    readRoster(db, scope.practiceId, now),
    search.flat().some(({ kind }) => kind === 'trial') ? readPracticeVerdicts(db, scope, now) : [],
  ]);
  return judge(roster, search, { now, today: wallClockAt(now, timeZone).date, trials });
}
