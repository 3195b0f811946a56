import type { Flag, LabFlag } from '../labs/flag';
import type { ResultStatus } from '../labs/result-status';
import type { Comparator } from '../labs/value';
import type { CalendarDate } from '../time/calendar-date';

/** A lab result as a file gives it, beside what `assessResult` makes of that. */
export interface ReadResult {
  /** The id of a `Subject`, or null where the file does not say whose result this is. */
  subject: string | null;
  name: string;
  loinc: string | null;
  date: CalendarDate | null;
  value: string;
  number: number | null;
  comparator: Comparator | null;
  unit: string | null;
  low: number | null;
  high: number | null;
  flag: Flag;
  critical: boolean;
  referenceRange: string | null;
  labFlag: LabFlag | null;
  /** An ISO instant with its offset, only where the file gives a time of collection. */
  collectedAt: string | null;
  specimen: string | null;
  lab: string | null;
  accession: string | null;
  status: ResultStatus | null;
}

/** One metric on one local day: the total or mean of `count` readings. */
export interface DayValue {
  metric: string;
  date: CalendarDate;
  value: number;
  unit: string;
  count: number;
}

export interface Subject {
  id: string;
  name: string | null;
  birthDate: CalendarDate | null;
}

export interface Skip {
  where: string;
  reason: string;
  count: number;
}

export interface Question {
  id: 'subject' | 'missing-date';
  text: string;
}

/** What a file holds, for a person to check before anything is saved. */
export interface Preview {
  format: 'fhir';
  /** Only the people who have results. */
  subjects: Subject[];
  results: ReadResult[];
  days: DayValue[];
  skipped: Skip[];
  questions: Question[];
}
