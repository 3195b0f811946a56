import { and, eq, sql } from 'drizzle-orm';
import type { SavedSearch } from '@core/chart/cohorts/contract';
import { findForbidden } from '@core/chart/cohorts/criteria';
import { only, type Database } from '@server/db/database';
import { savedSearches } from '@server/db/schema/cohorts';
import { conflict, invalid, notFound } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { assertMayAsk } from './find-cohort';

const MOST_SAVED = 100;

const { id, name, search, authorName, practiceId } = savedSearches;
const SHOWN = { id, name, search, authorName };

export async function readSavedSearches(db: Database, scope: StaffScope): Promise<SavedSearch[]> {
  const all = await db
    .select(SHOWN)
    .from(savedSearches)
    .where(eq(practiceId, scope.practiceId))
    .orderBy(sql`lower(${name})`, id);
  return all.filter((saved) => !findForbidden(saved.search, scope.rights));
}

export async function saveSearch(
  db: Database,
  scope: StaffScope,
  body: Pick<SavedSearch, 'name' | 'search'>,
  now: Date,
): Promise<SavedSearch> {
  assertMayAsk(scope, body.search);
  const others = await readSavedSearches(db, scope);
  if (others.some((other) => other.name.toLowerCase() === body.name.toLowerCase()))
    throw invalid({ name: 'Another saved search has this name' });
  if (others.length >= MOST_SAVED)
    throw conflict(`A practice keeps at most ${MOST_SAVED} searches. Delete one first.`);
  const row = {
    ...body,
    practiceId: scope.practiceId,
    authorName: scope.caller.displayName,
    createdAt: now,
  };
  return only(await db.insert(savedSearches).values(row).returning(SHOWN));
}

export async function deleteSavedSearch(
  db: Database,
  scope: StaffScope,
  savedId: string,
): Promise<void> {
  const thisOne = and(eq(practiceId, scope.practiceId), eq(id, savedId));
  const [saved] = await db.select(SHOWN).from(savedSearches).where(thisOne);
  if (!saved || findForbidden(saved.search, scope.rights)) throw notFound();
  await db.delete(savedSearches).where(thisOne);
}
