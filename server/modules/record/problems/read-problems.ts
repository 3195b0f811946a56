import { eq } from 'drizzle-orm';
import type { CodeStanding, Problem } from '@core/record/problems/contract';
import { factsOf, PROBLEM_STATUSES } from '@core/record/problems/problem';
import { codesOf } from '@core/rules/choice';
import type { Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { practices } from '@server/db/schema/practices';
import { problems } from '@server/db/schema/problems';
import type { RecordScope } from '@server/http/scope';
import { inView, viewOf, type View } from '@server/http/visible-to';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { judgeCodes } from './diagnosis-codes';

export const PART = 'medical-history';

export type ProblemRow = typeof problems.$inferSelect & { practiceName: string | null };

const selectRows = prepared((db, view: Given<View>) =>
  db
    .select({ row: problems, practiceName: practices.name })
    .from(problems)
    .leftJoin(practices, eq(practices.id, problems.sourcePracticeId))
    .where(inView(view, problems))
    .orderBy(problems.createdAt, problems.id),
);

/** Every row that the caller may see, those entered in error or replaced included. */
export async function loadRows(db: Database, scope: RecordScope): Promise<ProblemRow[]> {
  const rows = await selectRows(db, viewOf(scope, PART));
  return rows.map(({ row, practiceName }) => ({ ...row, practiceName }));
}

/** A row gives way to the one that replaces it, except that a practice always sees its own. */
export function withoutReplaced(rows: ProblemRow[], { practiceId }: RecordScope): ProblemRow[] {
  const replaced = new Set(rows.map(({ replacesId }) => replacesId));
  return rows.filter(
    (row) => !replaced.has(row.id) || (practiceId !== null && row.sourcePracticeId === practiceId),
  );
}

export async function loadListed(db: Database, scope: RecordScope): Promise<ProblemRow[]> {
  const standing = (await loadRows(db, scope)).filter((row) => !row.enteredInErrorAt);
  return withoutReplaced(standing, scope);
}

function toProblem(row: ProblemRow, standing: CodeStanding, { practiceId }: RecordScope): Problem {
  const { id, version, patientId, sourcePracticeId, practiceName } = row;
  return {
    id,
    version,
    patientId,
    ...factsOf(row),
    ...standing,
    author: toAuthor(row, practiceName),
    isOwn: sourcePracticeId === practiceId,
    earlier: row.earlier.map(({ authorId, authorName, ...wording }) => ({
      ...wording,
      author: toAuthor({ authorId, authorName, sourcePracticeId }, practiceName),
    })),
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function readProblems(db: Database, scope: RecordScope): Promise<Problem[]> {
  const rows = await loadListed(db, scope);
  const standingOf = await judgeCodes(
    db,
    rows.map(({ code }) => code),
  );
  const listed = rows.map((row) => toProblem(row, standingOf(row.code), scope));
  return codesOf(PROBLEM_STATUSES).flatMap((status) =>
    listed.filter((problem) => problem.status === status),
  );
}
