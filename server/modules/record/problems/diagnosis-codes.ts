import { and, like, sql } from 'drizzle-orm';
import type { DiagnosisCode } from '@core/record/problems/code';
import {
  commonCodes,
  searchCommonCodes,
  searchTextOf,
  wordsOf,
} from '@core/record/problems/code-search';
import type { CodeStanding, FoundCodes } from '@core/record/problems/contract';
import { fromJson, inBatches } from '@server/db/batches';
import { anywhere, isAmong } from '@server/db/conditions';
import type { Database } from '@server/db/database';
import { prepared } from '@server/db/prepared';
import { diagnosisCodes } from '@server/db/schema/problems';

const { code, title, searchText } = diagnosisCodes;

const MOST_FOUND = 12;

const selectAny = prepared((db) => db.select({ code }).from(diagnosisCodes).limit(1));

async function hasRelease(db: Database): Promise<boolean> {
  return (await selectAny(db, {})).length > 0;
}

async function loadTitles(db: Database, codes: string[]): Promise<Map<string, string>> {
  const rows = await db.select({ code, title }).from(diagnosisCodes).where(isAmong(code, codes));
  return new Map(rows.map((row) => [row.code, row.title]));
}

/** Common codes come first. A loaded release gives them their titles, and drops those that it has retired. */
export async function searchCodes(db: Database, typed: string): Promise<FoundCodes> {
  const common = searchCommonCodes(typed);
  if (!(await hasRelease(db))) return { data: common.slice(0, MOST_FOUND), isComplete: false };

  const titles = await loadTitles(
    db,
    common.map((each) => each.code),
  );
  const found = new Map(
    common.flatMap((each) => {
      const current = titles.get(each.code);
      return current ? [[each.code, current] as const] : [];
    }),
  );
  const words = wordsOf(typed);
  // The index cannot narrow down fewer than three letters.
  if (words.some((word) => word.length > 2) && found.size < MOST_FOUND) {
    const others = await db
      .select({ code, title })
      .from(diagnosisCodes)
      .where(and(...words.map((word) => like(searchText, anywhere(` ${word}`)))))
      .orderBy(sql`length(${title})`, code)
      .limit(MOST_FOUND);
    for (const other of others) found.set(other.code, other.title);
  }
  const data = [...found].map((each) => ({ code: each[0], title: each[1] }));
  return { data: data.slice(0, MOST_FOUND), isComplete: true };
}

/** Looks the codes up at once, and gives the way to ask about each. */
export async function judgeCodes(
  db: Database,
  codes: (string | null)[],
): Promise<(code: string | null) => CodeStanding> {
  const given = codes.filter((each) => each !== null);
  const isComplete = given.length > 0 && (await hasRelease(db));
  const titles = isComplete
    ? await loadTitles(db, given)
    : new Map(commonCodes.map((each) => [each.code, each.title]));
  return (asked) => {
    if (asked === null) return { codeTitle: null, isBillable: null };
    const codeTitle = titles.get(asked);
    if (codeTitle) return { codeTitle, isBillable: true };
    // A code that has longer ones under it is only a heading.
    const isRuledOut = isComplete || commonCodes.some((each) => each.code.startsWith(asked));
    return { codeTitle: null, isBillable: isRuledOut ? false : null };
  };
}

/** All or nothing, so that a running server searches the old release until the new one is whole. */
export function replaceRelease(outer: Database, codes: DiagnosisCode[]): Promise<void> {
  return outer.transaction(async (db) => {
    await db.delete(diagnosisCodes);
    for (const batch of inBatches(codes, 5000)) {
      const rows = batch.map((each) => ({
        ...each,
        searchText: searchTextOf(each.code, each.title),
      }));
      await db
        .insert(diagnosisCodes)
        .select(sql`select * from ${fromJson({ code, title, searchText }, JSON.stringify(rows))}`);
    }
    await db.execute(sql`analyze ${diagnosisCodes}`);
  });
}
