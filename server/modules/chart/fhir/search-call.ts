import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Search, SEARCH_PARAMETERS, Searchable } from '@core/chart/fhir/search-parameters';
import type { Part } from '@core/contract/parts';
import { careLinks } from '@server/db/schema/patients';
import type { Shown } from '@server/http/audit';
import type { Backend } from '@server/http/route';
import type { SearchScope } from '@server/http/scope';
import { atPractice } from '@server/modules/chart/patients/patient-filter';
import type { Matches } from './bundle';
import type { Filter } from './search-filters';

export type Filters<Type extends Searchable> = Record<
  keyof (typeof SEARCH_PARAMETERS)[Type],
  Filter
>;

export interface SearchCall extends Backend {
  scope: SearchScope;
  query: Search;
}

export interface Found extends Matches {
  /** Whose data the page holds, for the audit log. */
  shown: Shown;
  /** The one part of their records that it is from, if there is one. */
  part: Part | null;
}

/** Joins the practice's link to a patient. A patient who searches has none. */
export function linkOf({ practiceId }: SearchScope, patientId: SQL): SQL | undefined {
  return practiceId ? and(atPractice(practiceId), eq(careLinks.patientId, patientId)) : sql`false`;
}

export function inReach(scope: SearchScope, patientId: SQL): SQL {
  return scope.practiceId === null ? eq(patientId, scope.patientId) : isNotNull(careLinks.id);
}
