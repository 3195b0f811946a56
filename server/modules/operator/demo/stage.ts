import { addDays, toUtcMidnight, type CalendarDate } from '@core/time/calendar-date';
import { wallClockAt } from '@core/time/wall-clock';
import type { Backend } from '@server/http/route';
import type { Caller, ChartScope, RecordScope } from '@server/http/scope';
import type { DemoLogin } from './demo-accounts';

export const DEMO_TIME_ZONE = 'America/Chicago';

const MID_MORNING_IN_CHICAGO_MS = 15 * 60 * 60 * 1000;

/** What every step of the seed works with. `db` is the seed's one transaction. */
export interface Stage extends Backend {
  now: Date;
  /** The identity provider's subject for each login. */
  subjects: ReadonlyMap<DemoLogin, string>;
}

/** By the practice's calendar, as its visits are. */
export function dateAgo({ now }: Stage, days: number): CalendarDate {
  return addDays(wallClockAt(now, DEMO_TIME_ZONE).date, -days);
}

/** A moment in office hours, a day or more ago, whenever the demo happens to be started. */
export function momentAgo(stage: Stage, days: number, minutes = 0): Date {
  const midnight = toUtcMidnight(dateAgo(stage, days)).getTime();
  return new Date(midnight + MID_MORNING_IN_CHICAGO_MS + minutes * 60_000);
}

export interface Staff {
  caller: Caller;
  practiceId: string;
}

export function atChart(staff: Staff, patientId: string): ChartScope {
  return { ...staff, patientId, withheld: [] };
}

export interface StaffCast {
  owner: Staff;
  clinician: Staff;
  frontDesk: Staff;
  otherOwner: Staff;
}

export interface TeamCast {
  /** Juniper Hill's branches. The owner and the front desk work at both, the clinician in Madison. */
  branchIds: { madison: string; middleton: string };
  /** Clinicians whom nobody signs in as. The first works in Middleton, the second at both. */
  colleagues: [Staff, Staff];
}

/** Who has been seeded, for the steps that add to their records. */
export interface Cast extends StaffCast, TeamCast {
  nora: RecordScope;
  otherPatient: RecordScope;
  /** The ids of Juniper Hill's other patients. */
  panel: string[];
}
