import type { Part } from '@core/contract/parts';
import type { CalendarDate } from '@core/time/calendar-date';
import { either, MAYBE, NO, opposite, type Answers } from '../roster/answers';
import type { Profile } from '../roster/profile';
import type { Roster } from '../roster/roster';

export interface Moment {
  now: Date;
  /** The caller's. */
  today: CalendarDate;
}

/** What a chart says on one point, as a column of the list. */
export interface Fact {
  heading: string;
  of: (profile: Profile) => string;
}

/** One criterion, made ready to be asked. */
export interface Condition {
  /** It is "maybe" where what the practice may see does not tell. */
  ask: (roster: Roster) => Answers;
  /** The parts of the record that it reads. */
  parts: Part[];
  fact?: Fact;
}

export function orOpposite(has: boolean, answers: Answers): Answers {
  return has ? answers : opposite(answers);
}

/** Of a withheld part, a practice's own entry proves that something is there, and nothing proves that it is not. */
export function onRecord(
  part: Part,
  has: boolean,
  isThere: Condition['ask'],
): Pick<Condition, 'ask' | 'parts'> {
  function ask(roster: Roster): Answers {
    const doubts = roster.columns.withheld.ask(roster.seats, (each) =>
      each === part ? MAYBE : NO,
    );
    return orOpposite(has, either(isThere(roster), doubts));
  }
  return { ask, parts: [part] };
}

/** Each once, in order. */
export function listNames(names: string[]): string {
  return [...new Set(names)].sort((a, b) => a.localeCompare(b, 'en')).join(', ');
}
