import { and, desc, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import { fullName } from '@core/people/name';
import type { LabResult, SignOff } from '@core/record/labs/contract';
import type { LabReview, ReviewQuery, UnreviewedResult } from '@core/record/labs/review-contract';
import { toShown } from '@core/record/labs/shown';
import type { RetiredAs } from '@core/record/labs/versions/copy';
import { countRows } from '@server/db/count-rows';
import type { Database } from '@server/db/database';
import { labReviews, standingReviews } from '@server/db/schema/lab-reviews';
import { labResults } from '@server/db/schema/labs';
import { careLinks, patients } from '@server/db/schema/patients';
import type { ChartScope, RecordScope } from '@server/http/scope';
import { NAME } from '@server/modules/practice/panel/panel';
import { isCurrentCopy } from '../in-view';
import { readTrends } from '../read-trends';
import { inReachOf, linkOfResult, ofResult } from './reach';

const ofReview = eq(labResults.id, labReviews.resultId);

const copy = alias(labResults, 'copy');

/** Whether a review still answers for a result in the record, by the copy reviewed or by its equal. */
function isStanding(db: Database): SQL<boolean> {
  // Not `exists`, for which PostgreSQL may read every review to serve one page.
  const found = db
    .select({ id: copy.id })
    .from(standingReviews)
    .innerJoin(copy, eq(copy.id, standingReviews.resultId))
    .where(and(eq(standingReviews.reviewId, labReviews.id), isCurrentCopy(copy)))
    .limit(1);
  return sql<boolean>`${found} is not null`;
}

async function readStandingReviews(db: Database, scope: ChartScope): Promise<SignOff[]> {
  const { resultId, reviewId, practiceId } = standingReviews;
  const rows = await db
    .select({ resultId, reviewedBy: labReviews.reviewerName, reviewedAt: labReviews.reviewedAt })
    .from(standingReviews)
    .innerJoin(labReviews, eq(labReviews.id, reviewId))
    .innerJoin(labResults, eq(labResults.id, resultId))
    .where(and(eq(practiceId, scope.practiceId), eq(labResults.patientId, scope.patientId)));
  return rows.map((row) => ({ ...row, reviewedAt: row.reviewedAt.toISOString() }));
}

/** Every copy of each result of which the practice has reviewed any version. */
async function readOnceReviewed(db: Database, scope: ChartScope): Promise<Set<string>> {
  const rows = await db
    .select({ id: copy.id })
    .from(labReviews)
    .innerJoin(labResults, ofReview)
    .innerJoin(copy, eq(copy.resultKey, labResults.resultKey))
    .where(
      and(
        eq(labReviews.practiceId, scope.practiceId),
        eq(labResults.patientId, scope.patientId),
        isNull(labReviews.reopenedAt),
      ),
    );
  return new Set(rows.map(({ id }) => id));
}

function standingOf(
  review: { reopenedAt: Date | null },
  isCurrent: boolean,
  retiredAs: RetiredAs | null,
): LabReview['standing'] {
  if (review.reopenedAt) return 'reopened';
  return isCurrent ? 'current' : retiredAs === 'withdrawn' ? 'withdrawn' : 'corrected';
}

/** Null for the patient, since a review is the practice's own. */
export async function readSignOffs(
  db: Database,
  scope: RecordScope,
  results: readonly LabResult[],
): Promise<SignOff[] | null> {
  const { practiceId } = scope;
  if (practiceId === null) return null;
  const ids = new Set(results.map(({ id }) => id));
  const reviews = await readStandingReviews(db, { ...scope, practiceId });
  return reviews.filter(({ resultId }) => ids.has(resultId));
}

function urgencyOf({ result }: UnreviewedResult): number {
  return Number(result.critical) + Number(result.outOfRange === true);
}

/** A day's results stay together, so that a draw is judged whole. */
function mostUrgentFirst(waiting: UnreviewedResult[]): UnreviewedResult[] {
  const byDay = new Map<string, number>();
  const ofDay = ({ result }: UnreviewedResult): number => byDay.get(result.date) ?? 0;
  for (const each of waiting) byDay.set(each.result.date, Math.max(ofDay(each), urgencyOf(each)));
  return waiting.toSorted(
    (a, b) =>
      ofDay(b) - ofDay(a) ||
      b.result.date.localeCompare(a.result.date) ||
      urgencyOf(b) - urgencyOf(a),
  );
}

export async function readUnreviewed(
  db: Database,
  scope: ChartScope,
  query: ReviewQuery,
): Promise<Page<UnreviewedResult>> {
  const onceReviewed = await readOnceReviewed(db, scope);
  const reviewed = new Set((await readStandingReviews(db, scope)).map(({ resultId }) => resultId));
  const waiting = (await readTrends(db, scope)).flatMap(({ results }) =>
    results.flatMap((result, index) => {
      if (reviewed.has(result.id)) return [];
      const previous = results[index - 1];
      const isChangedSinceReview = onceReviewed.has(result.id);
      return [{ result, previous: previous ? toShown(previous) : null, isChangedSinceReview }];
    }),
  );
  const request = { page: query.page, pageSize: query.limit };
  const start = offsetOf(request);
  return toPage(
    mostUrgentFirst(waiting).slice(start, start + query.limit),
    waiting.length,
    request,
  );
}

/** Of one chart, or without `patientId` of the whole practice. */
export async function readHistory(
  db: Database,
  { practiceId, patientId }: { practiceId: string; patientId?: string },
  query: ReviewQuery & { countUpTo?: number },
): Promise<Page<LabReview>> {
  const where = and(
    eq(labReviews.practiceId, practiceId),
    inReachOf(practiceId),
    patientId ? eq(labResults.patientId, patientId) : undefined,
    // A result that was entered in error is shown to nobody, here as anywhere.
    or(sql`${labResults.retiredAs} is distinct from 'entered-in-error'`, isStanding(db)),
  );
  const request = { page: query.page, pageSize: query.limit };
  const rows = await db
    .select({
      review: labReviews,
      patient: { id: patients.id, ...NAME },
      isCurrent: isStanding(db),
      retiredAs: labResults.retiredAs,
    })
    .from(labReviews)
    .innerJoin(labResults, ofReview)
    .innerJoin(patients, ofResult)
    .innerJoin(careLinks, linkOfResult)
    .where(where)
    .orderBy(
      desc(labReviews.reviewedAt),
      patients.id,
      desc(labResults.date),
      labResults.name,
      labReviews.id,
    )
    .limit(query.limit)
    .offset(offsetOf(request));
  const all = db
    .select({ id: labReviews.id })
    .from(labReviews)
    .innerJoin(labResults, ofReview)
    .innerJoin(careLinks, linkOfResult)
    .where(where);
  const total = await countRows(db, all, query.countUpTo);
  const data = rows.map(({ review, patient, isCurrent, retiredAs }): LabReview => ({
    id: review.id,
    patientId: patient.id,
    patientName: fullName(patient),
    resultId: review.resultId,
    result: review.result,
    reviewedBy: review.reviewerName,
    reviewedAt: review.reviewedAt.toISOString(),
    standing: standingOf(review, isCurrent, retiredAs),
    reopenedBy: review.reopenedByName,
    reopenedAt: review.reopenedAt?.toISOString() ?? null,
  }));
  return toPage(data, total, request);
}
