import { and, eq, isNull } from 'drizzle-orm';
import { fullName } from '@core/people/name';
import { groupBy, type Copy } from '@core/record/labs/versions/copy';
import { isAmong } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { labReviews } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { RecordScope } from '@server/http/scope';
import { findStaffWith } from '@server/modules/account/notifications/find-staff';
import { notify, type Notice } from '@server/modules/account/notifications/notify';
import { notifyPatient } from '@server/modules/practice/panel/recipients';

/** Someone may have acted on the result. If the reviewer has left, those who review now are told. */
export async function tellReviewersOfWithdrawal(
  db: Database,
  patientId: string,
  withdrawals: readonly Copy[],
  now: Date,
): Promise<void> {
  if (withdrawals.length === 0) return;
  const right = 'review-labs';
  const keys = withdrawals.map(({ resultKey }) => resultKey);
  const reviewers = await db
    .selectDistinct({ practiceId: labReviews.practiceId, accountId: labReviews.reviewerId })
    .from(labReviews)
    .innerJoin(labResults, eq(labResults.id, labReviews.resultId))
    .where(and(isAmong(labResults.resultKey, keys), isNull(labReviews.reopenedAt)));

  const name = fullName(only(await db.select().from(patients).where(eq(patients.id, patientId))));
  const notice = {
    text: `The lab has withdrawn a reviewed result of ${name}`,
    link: `/patients/${patientId}/labs/notices`,
    patientId,
    parts: ['labs'],
    right,
  } satisfies Notice;
  for (const [practiceId, own] of groupBy(reviewers, (each) => [each.practiceId])) {
    const staff = await findStaffWith(db, practiceId, right);
    const present = staff.filter((member) =>
      own.some((each) => each.accountId === member.accountId),
    );
    const told = (present.length < own.length ? staff : present).map(({ id }) => id);
    await notify(db, told, notice, now);
  }
}

/** A result that a practice takes off the record must not vanish unexplained. */
export async function tellPatientOfRetired(
  db: Database,
  { patientId, practiceId }: RecordScope,
  now: Date,
): Promise<void> {
  if (practiceId === null) return;
  const { name } = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  const text = `${name} marked a lab result of yours as replaced or withdrawn`;
  await notifyPatient(
    db,
    { patientId, practiceId },
    { text, link: '/labs', patientId, parts: ['labs'] },
    now,
  );
}
