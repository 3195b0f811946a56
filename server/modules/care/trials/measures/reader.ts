import type { Reading, Span } from '@core/care/trials/periods';
import type { Design, Measure, NewTrial } from '@core/care/trials/trial';
import type { CalendarDate } from '@core/time/calendar-date';
import type { Database } from '@server/db/database';
import type { Sight } from '@server/http/scope';

/** One record, as the caller may see it. */
export interface Looking {
  db: Database;
  scope: Sight;
  /** The patient's. */
  timeZone: string;
  today: CalendarDate;
}

/** All that the server knows of one kind of measure. */
export interface MeasureReader {
  /** The measure that a caller means. It refuses a code or a unit that it does not know. */
  find: (looking: Looking, asked: NewTrial) => Promise<Design['measure']>;
  /** A target in the measure's unit. It refuses one that the measure cannot have. */
  toTarget: (measure: Measure, value: number, unit: string) => number;
  /** One a day, oldest first, and at least those of the span. */
  read: (looking: Looking, measure: Measure, span: Span) => Promise<Reading[]>;
}
