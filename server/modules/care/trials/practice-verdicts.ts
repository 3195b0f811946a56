import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Standing } from '@core/care/trials/outcomes';
import { withhold } from '@core/care/trials/withhold';
import type { CalendarDate } from '@core/time/calendar-date';
import { inTurns } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import { trials } from '@server/db/schema/trials';
import type { StaffScope } from '@server/http/scope';
import { readFindings, readSetting } from './read-evidence';
import { designOf } from './read-trials';
import { MOST_REMEMBERED, readStates, type State } from './trial-states';

export interface PracticeTrial extends Standing {
  trialId: string;
  patientId: string;
  title: string;
  startedOn: CalendarDate;
  /** Its verdict needs something that the patient withholds. */
  isWithheld: boolean;
}

type OfPractice = Pick<StaffScope, 'practiceId'>;

const AT_ONCE = 5;

// In memory and not in the database, so that no verdict outlives the code that reached it.
const remembered = new LRUCache<string, { basis: string; trial: PracticeTrial }>({
  max: MOST_REMEMBERED,
});

async function workOut(
  db: Database,
  scope: OfPractice,
  states: State[],
  now: Date,
): Promise<PracticeTrial[]> {
  const ids = states.map(({ id }) => id);
  const rows = await db
    .select({ row: trials, copyOf: patients.copyOf })
    .from(trials)
    .innerJoin(patients, eq(patients.id, trials.patientId))
    .where(isAmong(trials.id, ids));
  const all: PracticeTrial[] = [];
  for (const { id, basis, withheld } of states) {
    const { row, copyOf } = rows.find((each) => each.row.id === id) ?? {};
    if (!row) continue;
    const { patientId, title, measure, direction, startedOn, reviewOn, seen } = row;
    const chart = { ...scope, patientId, withheld, isCopy: copyOf !== null };
    const {
      verdict,
      change,
      medication,
      lacksFollowUp,
      withheld: isWithheld,
    } = seen
      ? withhold(seen, designOf(row), withheld)
      : await readFindings(await readSetting(db, chart, now), designOf(row));
    const trial = {
      trialId: id,
      patientId,
      title,
      startedOn,
      treatment: medication?.name ?? title,
      measure,
      direction,
      reviewOn,
      verdict,
      change: change?.estimate ?? null,
      isClosed: seen !== null,
      lacksFollowUp,
      isWithheld,
    };
    remembered.set(id, { basis, trial });
    all.push(trial);
  }
  return all;
}

/**
 * Every trial of a practice with its verdict of this moment, as far as each patient lets the practice
 * see it. Only those whose data have changed are worked out again.
 */
export async function readPracticeVerdicts(
  db: Database,
  scope: OfPractice,
  now: Date,
): Promise<PracticeTrial[]> {
  const [all, changed]: [PracticeTrial[], State[]] = [[], []];
  // The stamp is read before the data, so a change in between only has the verdict worked out again.
  for (const state of await readStates(db, scope.practiceId, now)) {
    const known = remembered.get(state.id);
    if (known?.basis === state.basis) all.push(known.trial);
    else changed.push(state);
  }
  for await (const batch of inTurns(changed, AT_ONCE))
    all.push(...(await workOut(db, scope, batch, now)));
  return all;
}

/** For a timer, so that no search has to wait for thousands of verdicts after a start. */
export async function keepVerdictsReady(db: Database, stopping: AbortSignal): Promise<void> {
  for (const scope of await db.selectDistinct({ practiceId: trials.practiceId }).from(trials)) {
    const now = new Date();
    const changed = (await readStates(db, scope.practiceId, now)).filter(
      ({ id, basis }) => remembered.get(id)?.basis !== basis,
    );
    for await (const batch of inTurns(changed, AT_ONCE)) {
      if (stopping.aborted) return;
      await workOut(db, scope, batch, now);
    }
  }
}
