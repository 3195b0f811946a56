import { and, or, sql, type SQL } from 'drizzle-orm';
import type { LabResult } from '@core/record/labs/contract';
import type { Baseline } from '@core/record/labs/result-changes';
import { inTurns } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { prepared, unmapped, type Given } from '@server/db/prepared';
import { labResults } from '@server/db/schema/labs';
import { practices } from '@server/db/schema/practices';
import type { Sight } from '@server/http/scope';
import { inView, viewOf, type View } from '@server/http/visible-to';
import { isLive, ofSource, OLDEST_FIRST, readWhere, RESULT, toResults } from './read-results';

// Making more rows than this into results at once would hold up other requests.
export const AT_ONCE = 1000;

export type Wanted = View & Partial<Baseline>;

/**
 * The days that hold what is news since the baseline, and for each way of describing a test its
 * first day and its last before the news. Results from any other day change no comparison.
 */
function isOnTellingDay(db: Database, given: Given<Wanted>, isShown: SQL | undefined): SQL {
  const { date, createdAt, updatedAt, name, loinc, specimen, unit, referenceRange } = labResults;
  const isNews = or(
    sql`${date} >= ${given.date}::date`,
    given.instant
      ? sql`greatest(${createdAt}, ${updatedAt}) >= ${given.instant}::timestamptz`
      : undefined,
  );
  // A unit may be written in the value, after its number.
  const afterNumber = sql`ltrim(${labResults.value}, '0123456789.'), ${labResults.number} is null`;
  const days = db
    .select({ day: sql`unnest(array[min(${date}), max(${date})])` })
    .from(labResults)
    .where(isShown)
    .groupBy(
      name,
      loinc,
      specimen,
      unit,
      referenceRange,
      afterNumber,
      sql`case when ${isNews} then ${date} end`,
    );
  return sql`${date} = any(array(${days}))`;
}

export function isWanted(db: Database, given: Given<Wanted>): SQL | undefined {
  const isShown = and(inView(given, labResults), isLive(given));
  return and(isShown, given.date ? isOnTellingDay(db, given, isShown) : undefined);
}

const selectFirst = prepared((db, given: Given<Wanted>) =>
  db
    .select(RESULT)
    .from(labResults)
    .leftJoin(practices, ofSource)
    .where(isWanted(db, given))
    .orderBy(...OLDEST_FIRST)
    .limit(AT_ONCE),
);

const selectIds = prepared((db, given: Given<Wanted>) =>
  unmapped<{ id: string }>(
    db,
    db
      .select({ id: labResults.id })
      .from(labResults)
      .where(isWanted(db, given))
      .orderBy(...OLDEST_FIRST),
  ),
);

/** Oldest first. With a baseline, only as many as it takes to say what has changed since. */
export async function readResultIds(
  db: Database,
  scope: Sight,
  baseline?: Baseline,
): Promise<string[]> {
  const { rows } = await selectIds(db, { ...viewOf(scope, 'labs'), ...baseline });
  return rows.map(({ id }) => id);
}

/** In the order of `ids`. One that was retired since they were read is still given. */
export async function* readResultsInTurns(
  db: Database,
  scope: Sight,
  ids: string[],
): AsyncGenerator<LabResult[]> {
  for await (const batch of inTurns(ids)) {
    const found = await readWhere(db, scope, isAmong(labResults.id, batch));
    const byId = new Map(found.map((result) => [result.id, result]));
    yield batch.flatMap((id) => byId.get(id) ?? []);
  }
}

/** The results of `readResultIds`. */
export async function readAllResults(
  db: Database,
  scope: Sight,
  baseline?: Baseline,
): Promise<LabResult[]> {
  const first = await selectFirst(db, { ...viewOf(scope, 'labs'), ...baseline });
  if (first.length < AT_ONCE) return toResults(scope, first);
  const [ids, all]: [string[], LabResult[]] = [await readResultIds(db, scope, baseline), []];
  for await (const batch of readResultsInTurns(db, scope, ids)) all.push(...batch);
  return all;
}
