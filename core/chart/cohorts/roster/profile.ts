import type { Part } from '@core/contract/parts';
import type { Product } from '@core/record/drugs/read-name';
import type { ParsedValue } from '@core/record/labs/value';
import type { CalendarDate } from '@core/time/calendar-date';

export interface Course {
  product: Product;
  /** Null unless it is known to be recent or still to come, so that courses which are under way are alike. */
  startedOn: CalendarDate | null;
  stoppedOn: CalendarDate | null;
}

export interface ActiveProblem {
  name: string;
  code: string | null;
}

export interface Amount extends ParsedValue {
  /** Undefined if the result is not on its marker's scale. */
  unit: string | null | undefined;
}

interface LatestResult {
  date: CalendarDate;
  amount: Amount;
  /** The value and the unit in the lab's words. */
  written: string;
}

export interface Booking {
  date: CalendarDate;
  /** In milliseconds since 1970. */
  endsAt: number;
}

/**
 * All that a search can ask of one patient, as one practice may see it. Of a withheld part it holds the
 * practice's own entries alone. Time changes no profile, so one may hold what is over by now.
 */
export interface Profile {
  patientId: string;
  /** Patients are listed in its order. */
  nameKey: string;
  birthDate: CalendarDate;
  withheld: Part[];
  medications: Course[];
  problems: ActiveProblem[];
  /** By the marker's key. */
  results: Map<string, LatestResult>;
  /** The last for which they arrived. One that was only ever booked may not have happened. */
  lastVisit: CalendarDate | null;
  /** The earliest first. */
  bookings: Booking[];
}
