import { and, arrayOverlaps, eq, not, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Part } from '@core/contract/parts';
import type { Given } from '../db/prepared';
import { careLinks } from '../db/schema/patients';
import type { RecordScope, Sight } from './scope';

// The consent rule. The patient sees the whole record. A practice sees each part that its care link
// does not withhold, and always the rows that it entered itself.

interface Sourced {
  patientId: PgColumn;
  sourcePracticeId: PgColumn;
}

/** A practice that looks across records, in a statement that joins each one's care link. */
interface Across {
  practiceId: string | SQLWrapper;
}

/** The rows of one part that a caller may see. */
export function visibleTo(scope: Sight | Across, part: Part, table: Sourced): SQL | undefined {
  return 'withheld' in scope
    ? inView(viewOf(scope, part), table)
    : or(isShared(part), eq(table.sourcePracticeId, scope.practiceId));
}

/** For what has no rows of its own, such as a section or a figure over several sources. */
export function isWithheld({ withheld }: Pick<RecordScope, 'withheld'>, part: Part): boolean {
  return withheld.includes(part);
}

/** The same question in a statement that joins the care link. */
export function isShared(part: Part | SQLWrapper, withheld: SQLWrapper = careLinks.withheld): SQL {
  return sql`${part} <> all(${withheld})`;
}

/** As the index of the few links that withhold anything has it. */
export const withholdsAny = sql`${careLinks.withheld} <> '{}'`;

export function areAllShared(parts: Part[] | PgColumn): SQL {
  return not(arrayOverlaps(careLinks.withheld, parts));
}

/** One part of one record as a caller sees it, in the plain values that a prepared statement takes. */
export interface View {
  patientId: string;
  /** Where the part is withheld, the practice that is looking. */
  onlyFrom: string | null;
}

export function viewOf(scope: Sight, part: Part): View {
  return {
    patientId: scope.patientId,
    onlyFrom: isWithheld(scope, part) ? scope.practiceId : null,
  };
}

export function inView({ patientId, onlyFrom }: Given<View>, table: Sourced): SQL | undefined {
  return and(
    eq(table.patientId, patientId),
    onlyFrom ? eq(table.sourcePracticeId, onlyFrom) : undefined,
  );
}
