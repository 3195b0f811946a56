import type { LabResult } from '@core/record/labs/contract';
import { assessResult } from '@core/record/labs/flag';
import { writtenOf, type WrittenResult } from '@core/record/labs/result';
import type { Copy } from '@core/record/labs/versions/copy';
import type { labResults } from '@server/db/schema/labs';
import type { RecordScope, Sight } from '@server/http/scope';
import { authorshipOf, toAuthor } from '@server/modules/record/ownership/authorship';

export type ResultRow = typeof labResults.$inferSelect;

function wordingOf(row: ResultRow): WrittenResult {
  return writtenOf({ ...row, collectedAt: row.collectedAt?.toISOString() ?? null });
}

export function toCopy(row: ResultRow): Copy {
  return { ...row, ...wordingOf(row), issuedAt: row.issuedAt?.toISOString() ?? null };
}

/** The flag is derived here and nowhere else, so no caller can send a softer one. */
export function toColumns(
  scope: RecordScope,
  written: WrittenResult,
  now: Date,
): Omit<typeof labResults.$inferInsert, 'createdAt'> {
  const { number, comparator, low, high, flag, critical } = assessResult(written);
  return {
    ...writtenOf(written),
    collectedAt: written.collectedAt === null ? null : new Date(written.collectedAt),
    number,
    comparator,
    low,
    high,
    flag,
    critical,
    patientId: scope.patientId,
    ...authorshipOf(scope),
    updatedAt: now,
  };
}

export function toResult(scope: Sight, row: ResultRow, practiceName: string | null): LabResult {
  const {
    id,
    patientId,
    number,
    comparator,
    low,
    high,
    flag,
    critical,
    version,
    supersedesId,
    importId,
  } = row;
  return {
    id,
    patientId,
    ...wordingOf(row),
    number,
    comparator,
    low,
    high,
    flag,
    critical,
    outOfRange: flag === 'unknown' ? null : flag !== 'normal',
    version,
    supersedesId,
    importId,
    author: toAuthor(row, practiceName),
    isOwn: row.sourcePracticeId === scope.practiceId,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}
