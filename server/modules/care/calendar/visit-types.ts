import { and, eq, getTableColumns } from 'drizzle-orm';
import type { VisitType } from '@core/care/calendar/visit-type-contract';
import type { Database } from '@server/db/database';
import { visitTypes } from '@server/db/schema/calendar';
import { notFound, Refusal } from '@server/http/refusal';
import type { VisitRow } from './read-visits';

/** What a visit takes from its type when it is booked, and keeps if the type changes. */
export type Terms = Pick<VisitRow, 'visitTypeId' | 'bufferMinutes' | 'priceCents' | 'isVideo'>;

const { practiceId: ofPractice, ...columns } = getTableColumns(visitTypes);

export const VISIT_TYPE = columns;

export function readVisitTypes(db: Database, practiceId: string): Promise<VisitType[]> {
  return db
    .select(VISIT_TYPE)
    .from(visitTypes)
    .where(eq(ofPractice, practiceId))
    .orderBy(visitTypes.isRetired, visitTypes.name, visitTypes.id);
}

/** Null for a visit that names no type. */
export async function findVisitType(
  db: Database,
  practiceId: string,
  id: string | null | undefined,
  { orRetired = false } = {},
): Promise<VisitType | null> {
  if (!id) return null;
  const [type] = await db
    .select(VISIT_TYPE)
    .from(visitTypes)
    .where(and(eq(visitTypes.id, id), eq(ofPractice, practiceId)));
  if (!type) throw notFound();
  if (type.isRetired && !orRetired)
    throw new Refusal('not-found', 'This type of visit is no longer offered. Choose another.');
  return type;
}

export function termsOf(type: VisitType | null): Terms {
  return {
    visitTypeId: type?.id ?? null,
    bufferMinutes: type?.bufferMinutes ?? 0,
    priceCents: type?.priceCents ?? null,
    isVideo: type?.isVideo ?? false,
  };
}
