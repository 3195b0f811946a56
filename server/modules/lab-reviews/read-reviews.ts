import { and, count, desc, eq, isNull, sql } from 'drizzle-orm';
import type { LabReview, ReviewQuery, UnreviewedResult } from '@core/contract/lab-reviews';
import type { LabResult, SignOff } from '@core/contract/labs';
import { offsetOf, toPage, type Page } from '@core/contract/paging';
import { toShown } from '@core/labs/shown';
import { fullName } from '@core/people/name';
import { only, type Database } from '../../db/database';
import { labReviews } from '../../db/schema/lab-reviews';
import { labResults } from '../../db/schema/labs';
import { careLinks, patients } from '../../db/schema/patients';
import type { ChartScope, RecordScope } from '../../http/scope';
import { NAME } from '../dashboards/panel';
import { readTrends } from '../labs/read-trends';
import { inReachOf, isStanding, ofPatient, ofResult } from './reach';

const ofReview = eq(labResults.id, labReviews.resultId);

type ChartReview = SignOff & { isStanding: boolean };

async function readChartReviews(db: Database, scope: ChartScope): Promise<ChartReview[]> {
  const { resultId, reviewerName, reviewedAt, reopenedAt, practiceId } = labReviews;
  const rows = await db
    .select({ resultId, reviewedBy: reviewerName, reviewedAt, isStanding })
    .from(labReviews)
    .innerJoin(labResults, ofReview)
    .where(
      and(
        eq(practiceId, scope.practiceId),
        eq(labResults.patientId, scope.patientId),
        isNull(reopenedAt),
      ),
    );
  return rows.map((row) => ({ ...row, reviewedAt: row.reviewedAt.toISOString() }));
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
  return (await readChartReviews(db, { ...scope, practiceId }))
    .filter((review) => review.isStanding && ids.has(review.resultId))
    .map(({ resultId, reviewedBy, reviewedAt }) => ({ resultId, reviewedBy, reviewedAt }));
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
  const reviews = await readChartReviews(db, scope);
  const onceReviewed = new Set(reviews.map(({ resultId }) => resultId));
  const reviewed = new Set(reviews.filter((each) => each.isStanding).map((each) => each.resultId));
  const waiting = (await readTrends(db, scope)).flatMap(({ results }) =>
    results.flatMap((result, index) => {
      if (reviewed.has(result.id)) return [];
      const previous = results[index - 1];
      const isChangedSinceReview =
        onceReviewed.has(result.id) || onceReviewed.has(result.supersedesId ?? '');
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
  query: ReviewQuery,
): Promise<Page<LabReview>> {
  const where = and(
    eq(labReviews.practiceId, practiceId),
    inReachOf(practiceId),
    patientId ? eq(patients.id, patientId) : undefined,
    // A result that was entered in error is shown to nobody, here as anywhere.
    sql`${labResults.retiredAs} is distinct from 'entered-in-error'`,
  );
  const request = { page: query.page, pageSize: query.limit };
  const rows = await db
    .select({ review: labReviews, patient: { id: patients.id, ...NAME }, isCurrent: isStanding })
    .from(labReviews)
    .innerJoin(labResults, ofReview)
    .innerJoin(patients, ofResult)
    .innerJoin(careLinks, ofPatient)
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
  const { total } = only(
    await db
      .select({ total: count() })
      .from(labReviews)
      .innerJoin(labResults, ofReview)
      .innerJoin(patients, ofResult)
      .innerJoin(careLinks, ofPatient)
      .where(where),
  );
  const data = rows.map(({ review, patient, isCurrent }): LabReview => ({
    id: review.id,
    patientId: patient.id,
    patientName: fullName(patient),
    resultId: review.resultId,
    result: review.result,
    reviewedBy: review.reviewerName,
    reviewedAt: review.reviewedAt.toISOString(),
    standing: review.reopenedAt ? 'reopened' : isCurrent ? 'current' : 'corrected',
    reopenedBy: review.reopenedByName,
    reopenedAt: review.reopenedAt?.toISOString() ?? null,
  }));
  return toPage(data, total, request);
}
