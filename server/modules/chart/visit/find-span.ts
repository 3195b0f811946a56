import { and, eq, gte, isNull } from 'drizzle-orm';
import type { Note } from '@core/care/notes/contract';
import { zoneClock } from '@core/record/wearables/zone-clock';
import { addDays, toUtcMidnight, utcDateOf, type CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { notes } from '@server/db/schema/care';
import type { ChartScope } from '@server/http/scope';
import { patientTimeZone } from '@server/modules/account/preferences/patient-time-zone';

export interface Span {
  isWithin: (at: Date | string) => boolean;
  /** Nothing within it is dated before this, in any zone. */
  earliestDay: CalendarDate;
  isLatest: boolean;
}

const selectFrom = prepared(
  (db, given: Given<{ patientId: string; practiceId: string; date: string }>) =>
    db
      .select({
        id: notes.id,
        date: notes.date,
        createdAt: notes.createdAt,
        signedAt: notes.signedAt,
      })
      .from(notes)
      .where(
        and(
          eq(notes.patientId, given.patientId),
          eq(notes.practiceId, given.practiceId),
          gte(notes.date, given.date),
          isNull(notes.discardedAt),
        ),
      ),
);

/** From the start of a draft's day, or a signature of that day, to the day of the next note. */
export async function findSpan(
  db: Database,
  scope: ChartScope,
  { id, content }: Note,
): Promise<Span> {
  const { patientId, practiceId } = scope;
  const rows = await selectFrom(db, { patientId, practiceId, date: content.date });
  const onClock = zoneClock(await patientTimeZone(db, patientId));
  // The patient's day may begin after the visit does.
  const startOf = ({ date, createdAt }: (typeof rows)[number]): number =>
    Math.min(
      onClock({ clock: toUtcMidnight(date).getTime(), offset: null, hasTime: false }).instant,
      createdAt.getTime(),
    );
  const later = rows.filter(({ date }) => date > content.date);
  const from = Math.max(
    ...rows.flatMap((row) => {
      if (row.id === id) return startOf(row);
      return row.signedAt && row.date === content.date ? row.signedAt.getTime() + 1 : [];
    }),
  );
  const until = Math.min(...later.map(startOf));
  return {
    isWithin: (at) => new Date(at).getTime() >= from && new Date(at).getTime() < until,
    earliestDay: addDays(utcDateOf(new Date(from)), -1),
    isLatest: later.length === 0,
  };
}
