import { eq } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { isBeyondParts, type Access } from '@core/contract/access';
import { isSectionKey, type Part } from '@core/contract/parts';
import { id } from '@core/contract/shapes';
import type { Database } from '../db/database';
import type { Caller } from './scope';

/** Whose record a request is aimed at, and which part of it, before any check. */
export interface Target {
  patientId: string | null;
  part: Part | null;
}

export function isId(text: unknown): text is string {
  return id.safeParse(text).success;
}

/** By path parameter, the table in which it names a row of someone's record. */
export type RowIds = Record<string, PgTable & { id: PgColumn; patientId: PgColumn }>;

async function ownerOfRow(
  db: Database,
  rowIds: RowIds,
  params: Record<string, string>,
): Promise<string | undefined> {
  for (const [parameter, table] of Object.entries(rowIds)) {
    const rowId = params[parameter];
    if (rowId === undefined) continue;
    const [row] = isId(rowId)
      ? await db.select({ patientId: table.patientId }).from(table).where(eq(table.id, rowId))
      : [];
    return row ? String(row.patientId) : '';
  }
  return undefined;
}

function partOf(access: Access, section: string | undefined): Part | null {
  if (access.kind !== 'record' || isBeyondParts(access.part)) return null;
  if (access.part !== 'section') return access.part;
  return isSectionKey(section) ? section : null;
}

export async function findTarget(
  db: Database,
  access: Access,
  { context }: Caller,
  request: { params: Record<string, string>; query: Record<string, string> },
  rowIds: RowIds = {},
): Promise<Target> {
  const { params, query } = request;
  const own = context.kind === 'patient' ? context.patientId : null;
  const namesPatient = access.kind === 'record' || access.kind === 'chart';
  const named = namesPatient
    ? (params.patientId ?? query.patientId ?? (await ownerOfRow(db, rowIds, params)))
    : undefined;
  return { patientId: named?.toLowerCase() ?? own, part: partOf(access, params.section) };
}
