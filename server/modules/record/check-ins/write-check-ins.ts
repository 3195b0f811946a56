import { and, eq, isNull } from 'drizzle-orm';
import type { Scores } from '@core/record/intake/ratings';
import type { Database } from '@server/db/database';
import { checkInRequests, checkIns } from '@server/db/schema/check-ins';
import { conflict, Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { ChartScope, RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { hasRecipients } from '@server/modules/practice/panel/recipients';
import { tellOfCheckIn } from '@server/modules/practice/panel/record-notices';
import { tellPatient } from '@server/modules/practice/panel/tell-patient';
import { appendRevision, loadSection } from '@server/modules/record/intake/revisions';
import { authorshipOf } from '@server/modules/record/ownership/authorship';
import { changeRecord } from '@server/modules/record/ownership/change-record';

const REMIND_AFTER_MS = 24 * 60 * 60 * 1000;

export function saveCheckIn(
  outer: Database,
  scope: RecordScope,
  scores: Scores,
  now: Date,
): Promise<void> {
  return changeRecord(outer, scope, async (db) => {
    const { patientId } = scope;
    const authorship = authorshipOf(scope);
    // Not through `saveSection`, which would drop a draft of the section's other answers.
    const section = await loadSection(db, patientId, 'functional-lifestyle');
    await appendRevision(
      db,
      { ...section, answers: { ...section.answers, ...scores }, authorship },
      now,
    );
    await db.insert(checkIns).values({ patientId, scores, ...authorship, createdAt: now });
    const answered = await db
      .update(checkInRequests)
      .set({ answeredAt: now })
      .where(and(eq(checkInRequests.patientId, patientId), isNull(checkInRequests.answeredAt)))
      .returning();
    await tellOfCheckIn(
      db,
      patientId,
      answered.map(({ practiceId }) => practiceId),
      now,
    );
  });
}

export function askForCheckIn(
  { db: outer, services }: Backend,
  scope: ChartScope,
  now: Date,
): Promise<void> {
  const { patientId, practiceId, caller } = scope;
  return changeRecord(outer, scope, async (db) => {
    if (isWithheld(scope, 'functional-lifestyle'))
      throw new Refusal('withheld', 'The patient withholds their ratings from your practice.');
    if (!(await hasRecipients(db, scope)))
      throw conflict('This patient has no login yet. Invite them first.');

    const [earlier] = await db
      .delete(checkInRequests)
      .where(
        and(
          eq(checkInRequests.patientId, patientId),
          eq(checkInRequests.practiceId, practiceId),
          isNull(checkInRequests.answeredAt),
        ),
      )
      .returning();
    if (earlier && now.getTime() - earlier.askedAt.getTime() < REMIND_AFTER_MS)
      throw conflict('This patient was asked less than a day ago.');
    await db
      .insert(checkInRequests)
      .values({ patientId, practiceId, askedBy: caller.accountId, askedAt: now });

    const news = { what: 'asks you to check in', link: '/check-in', action: 'Check in' };
    await tellPatient({ db, services }, scope, news, now);
  });
}

export async function withdrawRequests(
  db: Database,
  patientId: string,
  practiceId: string,
): Promise<void> {
  await db
    .delete(checkInRequests)
    .where(
      and(
        eq(checkInRequests.patientId, patientId),
        eq(checkInRequests.practiceId, practiceId),
        isNull(checkInRequests.answeredAt),
      ),
    );
}
