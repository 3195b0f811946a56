import { and, eq, isNull, max } from 'drizzle-orm';
import type { Withheld } from '@core/contract/record-shapes';
import type { CheckInStatus } from '@core/record/check-ins/contract';
import { RATING_KEYS, scoresOf, type RatingKey, type Scores } from '@core/record/intake/ratings';
import type { CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import { only, type Database } from '@server/db/database';
import { checkInRequests, checkIns } from '@server/db/schema/check-ins';
import { sectionRevisions, sections } from '@server/db/schema/intake';
import { careLinks } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import { onlyPracticeOf, type RecordScope, type Sight } from '@server/http/scope';
import { isShared, isWithheld } from '@server/http/visible-to';
import { hasRecipients } from '@server/modules/practice/panel/recipients';

const PART = 'functional-lifestyle';

export async function readCheckInStatus(
  db: Database,
  scope: RecordScope,
): Promise<CheckInStatus | Withheld> {
  const [{ patientId }, practiceId] = [scope, onlyPracticeOf(scope)];
  if (isWithheld(scope, PART)) return { patientId, withheld: true };
  const { lastAt } = only(
    await db
      .select({ lastAt: max(checkIns.createdAt) })
      .from(checkIns)
      .where(eq(checkIns.patientId, patientId)),
  );
  const requests = await db
    .select({ practiceName: practices.name, askedAt: checkInRequests.askedAt })
    .from(checkInRequests)
    .innerJoin(practices, eq(practices.id, checkInRequests.practiceId))
    .innerJoin(
      careLinks,
      and(
        eq(careLinks.practiceId, practices.id),
        eq(careLinks.patientId, patientId),
        eq(careLinks.status, 'active'),
        isShared(PART),
      ),
    )
    .where(
      and(
        eq(checkInRequests.patientId, patientId),
        isNull(checkInRequests.answeredAt),
        practiceId ? eq(checkInRequests.practiceId, practiceId) : undefined,
      ),
    )
    .orderBy(checkInRequests.askedAt);
  return {
    withheld: false,
    lastAt: lastAt?.toISOString() ?? null,
    requests: requests.map(({ practiceName, askedAt }) => ({
      practiceName,
      askedAt: askedAt.toISOString(),
    })),
    canBeAsked: !practiceId || (await hasRecipients(db, { patientId, practiceId })),
  };
}

export interface RatingHistory {
  key: RatingKey;
  points: { date: CalendarDate; score: number }[];
}

/** A point for each check-in, and for each score that a save of the section changed. A day keeps its last. */
export async function readRatingHistory(
  db: Database,
  scope: Sight,
  timeZone: string,
): Promise<RatingHistory[]> {
  const { patientId } = scope;
  if (isWithheld(scope, PART)) return [];
  const revisions = await db
    .select({ answers: sectionRevisions.answers, at: sectionRevisions.savedAt })
    .from(sectionRevisions)
    .innerJoin(sections, eq(sections.id, sectionRevisions.sectionId))
    .where(and(eq(sections.patientId, patientId), eq(sections.key, PART)))
    .orderBy(sectionRevisions.version);
  const edits = revisions.map(({ answers, at }, index): { scores: Scores; at: Date } => {
    const before = revisions[index - 1]?.answers ?? {};
    const changed = Object.entries(answers).filter(([key, score]) => score !== before[key]);
    return { scores: scoresOf(Object.fromEntries(changed)), at };
  });
  const given = await db
    .select({ scores: checkIns.scores, at: checkIns.createdAt })
    .from(checkIns)
    .where(eq(checkIns.patientId, patientId));

  const dated = [...given, ...edits]
    .sort((a, b) => a.at.getTime() - b.at.getTime())
    .map(({ scores, at }) => ({ scores, date: wallClockAt(at, timeZone).date }));
  return RATING_KEYS.flatMap((key) => {
    const byDay = new Map(
      dated.flatMap(({ scores: { [key]: score }, date }) => (score ? [[date, score]] : [])),
    );
    return byDay.size > 0
      ? { key, points: [...byDay].map(([date, score]) => ({ date, score })) }
      : [];
  });
}
