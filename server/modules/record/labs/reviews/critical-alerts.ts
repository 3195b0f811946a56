import { and, eq, isNull, lte, or, type SQL } from 'drizzle-orm';
import { fullName } from '@core/people/name';
import { groupBy } from '@core/record/labs/versions/copy';
import { only, type Database } from '@server/db/database';
import { criticalAlerts, unreviewedResults } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { careLinks, patients } from '@server/db/schema/patients';
import { practices } from '@server/db/schema/practices';
import type { Backend } from '@server/http/route';
import type { RecordScope } from '@server/http/scope';
import { findStaffWith } from '@server/modules/account/notifications/find-staff';
import { notify } from '@server/modules/account/notifications/notify';
import { NAME } from '@server/modules/practice/panel/panel';
import { queueMail } from '@server/services/mail/outbox';
import { waitsAt } from './queue';
import { linkOfResult, ofResult } from './reach';

const DAY = 24 * 3_600_000;
const RIGHT = 'review-labs';

/** A correction is a new version, and is told of at once. */
const ofThisVersion = and(
  eq(criticalAlerts.practiceId, unreviewedResults.practiceId),
  eq(criticalAlerts.resultId, labResults.id),
  eq(criticalAlerts.resultVersion, labResults.version),
);

function findDue(
  db: Database,
  overdue: SQL,
  patientId: string | undefined,
): Promise<
  (Omit<typeof criticalAlerts.$inferSelect, 'toldAt'> & { patientId: string; name: string })[]
> {
  return db
    .select({
      practiceId: unreviewedResults.practiceId,
      resultId: labResults.id,
      resultVersion: labResults.version,
      patientId: patients.id,
      patient: NAME,
    })
    .from(labResults)
    .innerJoin(unreviewedResults, eq(unreviewedResults.resultId, labResults.id))
    .innerJoin(patients, ofResult)
    .innerJoin(careLinks, linkOfResult)
    .innerJoin(practices, eq(practices.id, unreviewedResults.practiceId))
    .leftJoin(criticalAlerts, ofThisVersion)
    .where(
      and(
        eq(labResults.critical, true),
        patientId ? eq(labResults.patientId, patientId) : undefined,
        waitsAt(unreviewedResults.practiceId),
        isNull(practices.disabledAt),
        or(isNull(criticalAlerts.toldAt), overdue),
      ),
    )
    .orderBy(unreviewedResults.practiceId, labResults.id)
    .then((rows) => rows.map(({ patient, ...row }) => ({ ...row, name: fullName(patient) })));
}

async function tell(
  { db, services }: Backend,
  practiceId: string,
  about: { patientId: string; name: string }[],
  now: Date,
): Promise<void> {
  const reviewers = await findStaffWith(db, practiceId, RIGHT);
  const practice = only(await db.select().from(practices).where(eq(practices.id, practiceId)));
  for (const [patientId, name] of new Map(about.map((each) => [each.patientId, each.name]))) {
    // Tied to no part, since the result may be the practice's own while labs are withheld.
    const notice = {
      text: `A critical lab result of ${name} waits for review`,
      link: `/patients/${patientId}/labs/review`,
      right: RIGHT,
    } as const;
    await notify(
      db,
      reviewers.map(({ id }) => id),
      notice,
      now,
    );
  }
  for (const { email } of reviewers) {
    const mail = {
      to: email,
      subject: 'A critical lab result waits for review',
      paragraphs: [
        `A lab result at ${practice.name} is marked critical, and nobody has reviewed it yet.`,
        'This email is sent again each day until someone does.',
      ],
      link: { label: 'Open lab review', url: `${services.publicUrl}/lab-review` },
    };
    await queueMail(db, mail, now);
  }
}

/**
 * Tells everyone who may review labs of each critical result that waits, and again a day later. A write
 * calls this for its record. The timer calls it for all, and so also finds what consent has just opened.
 */
export async function alertOfCritical(
  backend: Backend,
  now: Date,
  patientId?: string,
): Promise<void> {
  const overdue = lte(criticalAlerts.toldAt, new Date(now.getTime() - DAY));
  const due = await findDue(backend.db, overdue, patientId);
  for (const [practiceId, results] of groupBy(due, (each) => [each.practiceId])) {
    await backend.db.transaction(async (db) => {
      // Of two servers that find the same result, only the one whose mark holds goes on.
      const marked = await db
        .insert(criticalAlerts)
        .values(results.map((result) => ({ ...result, toldAt: now })))
        .onConflictDoUpdate({
          target: [
            criticalAlerts.practiceId,
            criticalAlerts.resultId,
            criticalAlerts.resultVersion,
          ],
          set: { toldAt: now },
          setWhere: overdue,
        })
        .returning({ id: criticalAlerts.resultId });
      const ids = new Set(marked.map(({ id }) => id));
      const own = results.filter(({ resultId }) => ids.has(resultId));
      if (own.length > 0) await tell({ ...backend, db }, practiceId, own, now);
    });
  }
}

/** A handler that writes results, and in the same transaction tells of those that are critical. */
export function alerting<Call extends Backend & { scope: RecordScope; now: Date }, Result>(
  handle: (call: Call) => Promise<Result>,
): (call: Call) => Promise<Result> {
  return (call) =>
    call.db.transaction(async (db) => {
      const result = await handle({ ...call, db });
      await alertOfCritical({ ...call, db }, call.now, call.scope.patientId);
      return result;
    });
}
