// All that the verdicts of a practice's trials depend on, read anew only for the patients who have changed.
import { and, eq, isNull, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Part } from '@core/contract/parts';
import { utcDateOf, type CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { perDatabase } from '@server/db/per-database';
import { prepared, type Given } from '@server/db/prepared';
import { careLinks } from '@server/db/schema/patients';
import { trials } from '@server/db/schema/trials';
import { zoneOf } from '@server/modules/account/preferences/patient-time-zone';
import { linkOf } from '@server/modules/care/awaited/drawn';
import { readChanges, type Bookmark } from '@server/modules/practice/panel/changed-patients';
import { linkedTo } from '@server/modules/practice/panel/panel';

export const MOST_REMEMBERED = 100_000;

export interface State {
  id: string;
  patientId: string;
  /** The verdict holds for as long as this stays the same. */
  basis: string;
  withheld: Part[];
  /** No trigger notes a change of time zone, or the patient's midnight, so such a state is read each time. */
  needsZone: boolean;
}

type Row = [
  id: string,
  patientId: string,
  stamp: string,
  withheld: Part[],
  days: number,
  zone: string | null,
];

interface Asked {
  practiceId: string;
  day: CalendarDate;
  /** Null for everyone. */
  patientIds: string[] | null;
}

const selectStates = prepared((db, asked: Given<Asked>) => {
  const { id, stamp, closed, measure, reviewOn, patientId } = trials;
  // The patient's own day matters only around the review, and their zone for the day of a rating.
  const fromReview = sql`greatest(-2, least(2, ${asked.day}::date - ${reviewOn}))`;
  const zone = sql`case
    when ${closed} is null and (abs(${fromReview}) < 2 or ${measure} ->> 'kind' = 'check-in')
    then ${zoneOf(db, patientId)}
  end`;
  // As one value, since thousands of rows take several times as long to fetch.
  const each = sql`json_build_array(${id}, ${patientId}, ${stamp}, ${careLinks.withheld}, ${fromReview}, ${zone})`;
  const isOwn = and(eq(trials.practiceId, asked.practiceId), isNull(trials.deletedAt));
  return db
    .select({ rows: sql<Row[]>`coalesce(json_agg(${each}), '[]')` })
    .from(trials)
    .innerJoin(careLinks, linkOf(trials))
    .where(
      and(
        isOwn,
        linkedTo(asked),
        asked.patientIds ? isAmong(patientId, asked.patientIds) : undefined,
      ),
    );
});

function toState([id, patientId, stamp, withheld, days, zone]: Row, now: Date): State {
  const today = zone && Math.abs(days) < 2 ? wallClockAt(now, zone).date : days;
  const basis = [stamp, ...withheld, zone, today].join();
  return { id, patientId, withheld, basis, needsZone: zone !== null };
}

interface Known {
  states: State[];
  day: CalendarDate;
  bookmark: Bookmark;
}

const knownIn = perDatabase(
  () =>
    new LRUCache<string, Known>({
      maxSize: MOST_REMEMBERED,
      sizeCalculation: ({ states }) => 1 + states.length,
    }),
);

export async function readStates(db: Database, practiceId: string, now: Date): Promise<State[]> {
  const day = utcDateOf(now);
  async function read(patientIds: string[] | null): Promise<State[]> {
    const { rows } = only(await selectStates(db, { practiceId, day, patientIds }));
    return rows.map((row) => toState(row, now));
  }
  async function renew(earlier: State[], changed: string[]): Promise<State[]> {
    const stale = new Set(changed);
    for (const { patientId, needsZone } of earlier) if (needsZone) stale.add(patientId);
    return earlier.filter(({ patientId }) => !stale.has(patientId)).concat(await read([...stale]));
  }

  const known = knownIn(db).get(practiceId);
  const { patientIds, bookmark } = await readChanges(db, practiceId, known?.bookmark);
  const states =
    known?.day === day && patientIds ? await renew(known.states, patientIds) : await read(null);
  knownIn(db).set(practiceId, { states, day, bookmark });
  return states;
}
