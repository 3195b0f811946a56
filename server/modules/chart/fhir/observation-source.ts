import type { Observation } from '@medplum/fhirtypes';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Part } from '@core/contract/parts';
import type { Database } from '@server/db/database';
import type { RecordScope } from '@server/http/scope';
import type { SearchCall } from './search-call';
import type { Keyed } from './search-paging';

export const OBSERVATION_STATUS = 'http://hl7.org/fhir/observation-status';

export interface Match extends Keyed {
  patientId: string;
  withheld: Part[] | null;
}

/** One category of observations. */
export interface ObservationSource {
  category: string;
  part: Part;
  /** Said when a patient in the search withholds that part. */
  omission: string;
  /** How many match, and at least the next page of them. */
  find: (call: SearchCall) => Promise<{ total: number; matches: Match[] }>;
  /** A search only picks ids. What is shown of them is decided by the reader, for each record. */
  read: (db: Database, scope: RecordScope, ids: string[]) => Promise<Observation[]>;
}

/** The day and then any time, as digits. */
export function sortKeyOf(day: SQLWrapper, instant: SQLWrapper): SQL<string> {
  return sql`to_char(${day}, 'YYYYMMDD') || coalesce(to_char(${instant} at time zone 'UTC', 'YYYYMMDDHH24MISS'), '')`;
}
