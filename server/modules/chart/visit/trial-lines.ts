import { max } from 'drizzle-orm';
import { describeClosing, describeStart } from '@core/care/trials/describe';
import type { VisitLine } from '@core/chart/visit/lines';
import { only, type Database } from '@server/db/database';
import { notes } from '@server/db/schema/care';
import type { ChartScope } from '@server/http/scope';
import { readPreferences } from '@server/modules/account/preferences/read-preferences';
import { readTrials, selectTrials } from '@server/modules/care/trials/read-trials';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import type { Span } from './find-span';

/** The trials that a visit starts or closes. One that was closed between visits goes into the next note. */
export async function readTrialLines(
  db: Database,
  scope: ChartScope,
  { isWithin, isLatest }: Span,
  now: Date,
): Promise<VisitLine[]> {
  const rows = await selectTrials(db, scope);
  if (rows.length === 0) return [];
  const { lastSigned } = only(
    await db
      .select({ lastSigned: max(notes.signedAt) })
      .from(notes)
      .where(ownedAndShown(notes, scope)),
  );
  const isToBeNoted = (at: string): boolean =>
    isWithin(at) || (isLatest && (!lastSigned || new Date(at) > lastSigned));
  const ids = rows
    .filter(({ createdAt, closed }) => (closed ? isToBeNoted(closed.at) : isWithin(createdAt)))
    .map(({ id }) => id);
  const { units } = await readPreferences(db, scope.caller);
  return (await readTrials(db, scope, now, ({ id }) => ids.includes(id))).map((trial) =>
    trial.closed
      ? { section: 'assessment', text: describeClosing(trial, trial.closed, units) }
      : { section: 'plan', text: describeStart(trial, units) },
  );
}
