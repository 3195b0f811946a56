import { and, eq, type SQL } from 'drizzle-orm';
import type { Database } from '@server/db/database';
import { careLinks } from '@server/db/schema/patients';

interface Link {
  practiceId: string;
  patientId: string;
}

function thisLink({ practiceId, patientId }: Link): SQL | undefined {
  return and(eq(careLinks.practiceId, practiceId), eq(careLinks.patientId, patientId));
}

export async function readTags(db: Database, link: Link): Promise<string[]> {
  const [found] = await db.select({ tags: careLinks.tags }).from(careLinks).where(thisLink(link));
  return found?.tags ?? [];
}

export async function setTags(db: Database, link: Link, tags: string[]): Promise<void> {
  await db.update(careLinks).set({ tags }).where(thisLink(link));
}

/** A practice's tags go with its chart, to the copy that it keeps and back. */
export async function moveTags(db: Database, from: Link, patientId: string): Promise<void> {
  await setTags(db, { ...from, patientId }, await readTags(db, from));
  await setTags(db, from, []);
}
