import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Output } from '@core/contract/endpoint';
import { toShown } from '@core/record/labs/shown';
import type { labVersions, ResultCopy } from '@core/record/labs/version-contract';
import { byResult, editionsOf, isCurrent, type Copy } from '@core/record/labs/versions/copy';
import { findDoubts, isDouble, keepAll, keepOnly } from '@core/record/labs/versions/doubts';
import { inTurns } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import { rowsOf, type Database } from '@server/db/database';
import { labImports, labResults } from '@server/db/schema/labs';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { isInQuestion } from './in-question';
import { opensOthersFiles } from './read-imports';
import { shownTo } from './read-results';
import { toCopy, toResult, type ResultRow } from './result-row';

interface Found {
  row: ResultRow;
  practiceName: string | null;
  fileName: string | null;
}

/** The copies that the caller may see. With labs withheld, a practice's own are the shown ones. */
async function select(db: Database, scope: RecordScope, where: SQL): Promise<Found[]> {
  const found = await db
    .select({ row: labResults, practiceName: practices.name, fileName: labImports.fileName })
    .from(labResults)
    .leftJoin(practices, eq(practices.id, labResults.sourcePracticeId))
    .leftJoin(labImports, eq(labImports.id, labResults.importId))
    .where(and(shownTo(scope), where))
    .orderBy(labResults.createdAt, labResults.id);
  return found
    .filter(({ row }) => row.retiredAs !== 'entered-in-error')
    .map((each) =>
      isWithheld(scope, 'labs') && each.row.retiredAs === 'stand-in'
        ? { ...each, row: { ...each.row, retiredAs: null } }
        : each,
    );
}

function standingOf({ isWithdrawal, retiredAs }: ResultRow): ResultCopy['standing'] {
  if (isWithdrawal) return 'withdrawal';
  return retiredAs === 'superseded' || retiredAs === 'withdrawn' || retiredAs === 'amended'
    ? retiredAs
    : 'current';
}

function toResultCopy(scope: RecordScope, { row, practiceName, fileName }: Found): ResultCopy {
  const { id, status, lab, accession, edition, importId } = row;
  const isOwn = row.sourcePracticeId === scope.practiceId;
  return {
    ...toShown(row),
    id,
    status,
    collectedAt: row.collectedAt?.toISOString() ?? null,
    lab,
    accession,
    standing: standingOf(row),
    edition,
    importId,
    fileName: ((isOwn || opensOthersFiles(scope)) && fileName) || null,
    author: toAuthor(row, practiceName),
    isOwn,
    enteredAt: row.updatedAt.toISOString(),
  };
}

function latestFirst(a: ResultCopy, b: ResultCopy): number {
  const isAmended = ({ standing }: ResultCopy): number => Number(standing === 'amended');
  return b.edition - a.edition || isAmended(a) - isAmended(b);
}

/** Any copy leads to its result, even one that has since been removed. */
export async function readResultHistory(
  db: Database,
  scope: RecordScope,
  id: string,
): Promise<Output<typeof labVersions.getResultHistory>> {
  const key = db
    .select({ key: labResults.resultKey })
    .from(labResults)
    .where(and(shownTo(scope), eq(labResults.id, id)));
  const found = await select(db, scope, inArray(labResults.resultKey, key));
  if (found.length === 0) throw notFound();
  const own = found.find(
    ({ row }) =>
      row.sourcePracticeId === scope.practiceId && isCurrent(row) && row.retiredAs !== 'repeat',
  );
  return {
    withheld: isWithheld(scope, 'labs'),
    copies: found.map((each) => toResultCopy(scope, each)).sort(latestFirst),
    own: own ? toResult(scope, own.row, own.practiceName) : null,
  };
}

/** The last value of a result that the lab took back, if no source still has it standing. */
function lastWithdrawn(copies: Copy[]): Copy | undefined {
  if (copies.some(isCurrent)) return undefined;
  return editionsOf(copies)
    .flat()
    .findLast(({ retiredAs, isWithdrawal }) => retiredAs === 'withdrawn' && !isWithdrawal);
}

export async function readResultNotices(
  db: Database,
  scope: RecordScope,
  now: Date,
): Promise<Output<typeof labVersions.getResultNotices>> {
  const inQuestion = await select(db, scope, isInQuestion(shownTo(scope)));
  const found = new Map(inQuestion.map((each) => [each.row.id, each]));
  const copies = [...found.values()].map(({ row }) => toCopy(row));
  const describe = (copy: Copy | undefined): ResultCopy[] => {
    const each = found.get(copy?.id ?? '');
    return each ? [toResultCopy(scope, each)] : [];
  };
  return {
    doubts: findDoubts(copies).map((doubt) => ({
      isDouble: isDouble(doubt),
      mayKeepAll: keepAll(doubt, scope.practiceId, now) !== null,
      results: doubt.sides.flatMap((side) =>
        describe(side.shown).map((result) => ({
          ...result,
          mayKeepAlone: keepOnly(doubt, side, scope.practiceId, now) !== null,
        })),
      ),
    })),
    withdrawn: [...byResult(copies).values()]
      .flatMap((ofResult) => describe(lastWithdrawn(ofResult)))
      .sort((a, b) => b.date.localeCompare(a.date)),
  };
}

/** For an export: each source of each result that is in the record. */
export async function* readSources(db: Database, scope: RecordScope): AsyncGenerator<ResultCopy[]> {
  const { id, date, createdAt } = labResults;
  const ids = db.select({ id }).from(labResults).where(shownTo(scope)).orderBy(date, createdAt, id);
  const all = await rowsOf<{ id: string }>(db, ids.getSQL());
  for await (const batch of inTurns(all.map((row) => row.id))) {
    yield (await select(db, scope, isAmong(id, batch)))
      .filter(({ row }) => isCurrent(row))
      .map((each) => toResultCopy(scope, each))
      .sort((a, b) => a.date.localeCompare(b.date));
  }
}
