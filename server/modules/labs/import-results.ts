import { eq, inArray } from 'drizzle-orm';
import type { Output } from '@core/contract/endpoint';
import type { labs } from '@core/contract/labs';
import { withoutRepeats } from '@core/labs/repeats';
import { NOTHING_WRITTEN, type WrittenResult } from '@core/labs/result';
import { findReplaced, withoutOutdated } from '@core/labs/versions';
import { inBatches } from '../../db/batches';
import { only, type Database } from '../../db/database';
import { labImports, labResults } from '../../db/schema/labs';
import type { Call } from '../../http/route';
import type { RecordScope } from '../../http/scope';
import { tellOfResults } from '../notifications/record-notices';
import { authorshipOf } from '../record/authorship';
import { changeRecord } from '../record/change-record';
import { toColumns, writtenOf, type ResultRow } from './result-row';

/** With their earlier wordings, so that importing again does not bring back what was corrected. */
function knownWordings(rows: ResultRow[]): WrittenResult[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  function wordingsOf(row: ResultRow | undefined): WrittenResult[] {
    if (!row) return [];
    const earlier = wordingsOf(byId.get(row.supersedesId ?? ''));
    // An amendment that left the reading as it was is not a second copy of it.
    return [...earlier, ...withoutRepeats([writtenOf(row)], earlier)];
  }
  return rows.filter(({ retiredAt }) => retiredAt === null).flatMap(wordingsOf);
}

export function importResults(
  outer: Database,
  scope: RecordScope,
  { fileName, format, results }: Call<typeof labs.importResults>['body'],
  now: Date,
): Promise<Output<typeof labs.importResults>> {
  return changeRecord(outer, scope, async (db) => {
    const { patientId } = scope;
    const stored = await db.select().from(labResults).where(eq(labResults.patientId, patientId));
    const live = stored
      .filter(({ retiredAt }) => retiredAt === null)
      .map((row) => ({ ...row, ...writtenOf(row) }));
    const incoming = results.map((result) => ({ ...NOTHING_WRITTEN, ...result }));
    const fresh = withoutRepeats(withoutOutdated(incoming, live), knownWordings(stored));
    // Only its source changes a result, so another source's earlier version stays beside the new one.
    const replaced = findReplaced(
      fresh,
      live.filter(({ sourcePracticeId }) => sourcePracticeId === scope.practiceId),
    );
    const counts = {
      added: fresh.length,
      repeated: results.length - fresh.length,
      replaced: replaced.size,
    };
    if (fresh.length === 0) return { importId: null, ...counts };

    const { id: importId } = only(
      await db
        .insert(labImports)
        .values({ patientId, fileName, format, ...authorshipOf(scope), createdAt: now })
        .returning(),
    );
    const rows = fresh.map((written) => ({
      ...toColumns(scope, written, now),
      importId,
      supersedesId: replaced.get(written)?.id,
      createdAt: now,
    }));
    for (const batch of inBatches([...replaced.values()].map(({ id }) => id))) {
      await db
        .update(labResults)
        .set({ retiredAt: now, retiredAs: 'superseded' })
        .where(inArray(labResults.id, batch));
    }
    for (const batch of inBatches(rows)) await db.insert(labResults).values(batch);
    await tellOfResults(db, scope, now);
    return { importId, ...counts };
  });
}
