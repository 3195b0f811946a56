import { and, eq, isNull, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Standing } from '@core/care/trials/outcomes';
import { withhold } from '@core/care/trials/withhold';
import type { Part } from '@core/contract/parts';
import { utcDateOf } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import { inTurns } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { askBothHalves, isInHalf } from '@server/db/halves';
import { careLinks, patients } from '@server/db/schema/patients';
import { trials } from '@server/db/schema/trials';
import type { StaffScope } from '@server/http/scope';
import { zoneOf } from '@server/modules/account/preferences/patient-time-zone';
import { linkOf } from '@server/modules/care/awaited/drawn';
import { linkedTo } from '@server/modules/practice/panel/panel';
import { readFindings, readSetting } from './read-evidence';
import { designOf } from './read-trials';

export interface PracticeTrial extends Standing {
  trialId: string;
  patientId: string;
  title: string;
  /** Its verdict needs something that the patient withholds. */
  isWithheld: boolean;
}

type OfPractice = Pick<StaffScope, 'practiceId'>;

/** A trial, and all that its verdict depends on. */
interface State {
  id: string;
  basis: string;
  withheld: Part[];
}

type Stamped = [id: string, stamp: string, withheld: Part[], days: number, zone: string | null];

const MOST_REMEMBERED = 100_000;
const AT_ONCE = 5;

// In memory and not in the database, so that no verdict outlives the code that reached it.
const remembered = new LRUCache<string, { basis: string; trial: PracticeTrial }>({
  max: MOST_REMEMBERED,
});

async function readStates(db: Database, scope: OfPractice, now: Date): Promise<State[]> {
  const { id, stamp, closed, measure, reviewOn, patientId } = trials;
  const day = utcDateOf(now);
  // The patient's own day matters only around the review, and their zone for the day of a rating.
  const fromReview = sql`greatest(-2, least(2, ${day}::date - ${reviewOn}))`;
  const zone = sql`case
    when ${closed} is null and (abs(${fromReview}) < 2 or ${measure} ->> 'kind' = 'check-in')
    then ${zoneOf(db, patientId)}
  end`;
  // As one value, since thousands of rows take several times as long to fetch.
  const each = sql`json_build_array(${id}, ${stamp}, ${careLinks.withheld}, ${fromReview}, ${zone})`;
  const isOwn = and(eq(trials.practiceId, scope.practiceId), isNull(trials.deletedAt));
  const halves = await askBothHalves<{ stamps: Stamped[] }>(
    db,
    sql`select coalesce(json_agg(${each}), '[]') as stamps from ${trials} join ${careLinks} on ${linkOf(trials)}
      where ${and(isOwn, linkedTo(scope), isInHalf(patientId), isInHalf(careLinks.patientId))}`,
  );
  const all = halves.flatMap(({ stamps }) => stamps);
  return all.map(([trialId, stamped, withheld, days, timeZone]) => {
    const today = timeZone && Math.abs(days) < 2 ? wallClockAt(now, timeZone).date : days;
    return { id: trialId, withheld, basis: `${stamped} ${withheld.join()} ${timeZone} ${today}` };
  });
}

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
    const { patientId, title, measure, direction, reviewOn, seen } = row;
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
 * see it. One statement finds those whose data have changed, and only they are worked out again.
 */
export async function readPracticeVerdicts(
  db: Database,
  scope: OfPractice,
  now: Date,
): Promise<PracticeTrial[]> {
  const [all, changed]: [PracticeTrial[], State[]] = [[], []];
  // The stamp is read before the data, so a change in between only has the verdict worked out again.
  for (const state of await readStates(db, scope, now)) {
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
    const changed = (await readStates(db, scope, now)).filter(
      ({ id, basis }) => remembered.get(id)?.basis !== basis,
    );
    for await (const batch of inTurns(changed, AT_ONCE)) {
      if (stopping.aborted) return;
      await workOut(db, scope, batch, now);
    }
  }
}
