import type { ColumnRole } from './columns';

/** One result's cells by role, still as the file has them. */
export type Entry = Partial<Record<ColumnRole, string>> & { where: string };

/** What a report says once for many results. */
export type Heading = Pick<
  Entry,
  'date' | 'patientId' | 'patientName' | 'birthDate' | 'accession' | 'specimen'
>;

export interface Line {
  where: string;
  cells: string[];
  /** Each cell's left and right edge, where columns are made by position and not by a delimiter. */
  spans?: [number, number][];
}
